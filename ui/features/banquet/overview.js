// All tables at a glance, and the way on to the final.

import { api } from '../../core/commands.js';
import { art, fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { throttled } from '../../core/throttle.js';
import { button, field, link, toolButton } from '../../widgets/controls.js';
import { confirmFirst, openFormDialog } from '../../widgets/dialog.js';
import { submitButton } from '../../widgets/form.js';
import { countInput, readCount } from '../../widgets/number-input.js';
import { diceRow, figure } from '../../widgets/pieces.js';
import { tableName } from '../results/index.js';
import { openPaperResult } from './paper-result.js';
import { tableStanding } from './standing.js';

const REFRESH_MS = 300;

/** @param {Wire.BanquetTable} table */
const isOpen = ({ state }) => state === 'waiting' || state === 'playing';

/** @param {Wire.Banquet} first */
export function createOverview(first) {
  const { id } = first;
  const [summary, finals, grid] = [h('div'), h('div'), h('div', 'banquet-tables')];
  /** @type {string[]} What each card shows, so that only a changed one loses its focus. */
  const drawn = [];

  /** @type {(index: number, node: Element, state: unknown, draw: () => import('../../core/dom.js').Children) => void} */
  function update(index, node, state, draw) {
    if (drawn[index] !== JSON.stringify(state)) fill(node, draw());
    drawn[index] = JSON.stringify(state);
  }

  /** @param {Wire.Banquet} banquet */
  function show(banquet) {
    if (!grid.firstChild)
      fill(
        grid,
        banquet.tables.map(() => h('section', 'panel')),
      );
    fill(summary, figures(banquet));
    update(
      0,
      finals,
      [banquet.finals, banquet.canAdvance, banquet.contestsToOpen, banquet.tables.map(({ state }) => state)],
      () => nextSteps(banquet),
    );
    banquet.tables.forEach((table, index) =>
      update(index + 1, grid.children[index], table, () =>
        card(id, table, tableName(banquet.tableNames[table.number])),
      ),
    );
  }

  async function callTime() {
    if (
      await confirmFirst({
        title: t('banquet-call-time'),
        text: t('banquet-call-time-text'),
        action: t('banquet-call-time'),
      })
    )
      await api.callTime({ id });
  }

  show(first);
  return {
    node: h('div', {}, summary, finals, grid),
    actions: [
      toolButton('expand', t('banquet-projector'), () => api.openProjector({ id }), { id: 'projector' }),
      toolButton('stop', t('banquet-call-time'), callTime, { id: 'call-time' }),
    ],
    changed: throttled(() => api.banquet({ id }).then(show), REFRESH_MS),
  };
}

/** @param {Wire.Banquet} banquet */
function figures({ tables, minutes }) {
  const finish = minutes === null ? '–' : new Date(Date.now() + minutes * 60000).toTimeString().slice(0, 5);
  const over = tables.filter(({ state }) => state === 'done' || state === 'vacant').length;
  const champions = tables.filter(({ champion }) => champion).length;
  return h(
    'div',
    'figures',
    figure(`${over} / ${tables.length}`, t('banquet-tables-done')),
    figure(champions, t('banquet-champions')),
    figure(finish, t('banquet-finish')),
  );
}

/**
 * @param {string} id
 * @param {Wire.BanquetTable} table
 * @param {string} name
 */
function card(id, table, name) {
  const { canContest, gameId, isContest, minutes, number, state, takesPaper } = table;
  const status = minutes === null ? t(`banquet-state-${state}`) : t('banquet-minutes', { minutes: Math.ceil(minutes) });
  const contest = () =>
    askForLaps(t('banquet-contest'), t('ending-title-contest.text'), (laps) =>
      api.openContests({ id, table: number, laps }),
    );
  return [
    h(
      'header',
      {},
      h('h3', 'label clip', name, isContest && ` · ${t('ending-title-contest')}`),
      h('span', { class: 'fine', 'data-state': state }, status),
    ),
    ...tableStanding(table),
    h(
      'div',
      'actions',
      canContest && button(t('banquet-contest'), contest, { class: 'button contest' }),
      takesPaper && button(t('banquet-paper'), () => openPaperResult(gameId, name), { class: 'button paper-entry' }),
      isOpen(table)
        ? link(`table/${gameId}`, t('banquet-play'), 'button play')
        : link(`game/${gameId}`, t('banquet-result'), 'button'),
    ),
  ];
}

/** @param {Wire.Banquet} banquet */
function nextSteps({ id, tables, finals, canAdvance, contestsToOpen, king }) {
  const without = (finals[finals.length - 1] ?? tables).filter(({ champion }) => !champion).length;
  const contests = () =>
    askForLaps(t('banquet-contest'), t('ending-title-contest.text'), (laps) =>
      api.openContests({ id, table: null, laps }),
    );
  const text = [t('banquet-final-text'), without > 0 && t('banquet-final-without', { count: without })]
    .filter(Boolean)
    .join(' ');
  const advance = () => askForLaps(t('banquet-final'), text, (laps) => api.advanceFinal({ id, laps }));
  async function discard() {
    if (
      await confirmFirst({ title: t('banquet-discard'), text: t('banquet-discard-text'), action: t('banquet-discard') })
    )
      await api.discardFinal({ id });
  }

  const steps = [
    contestsToOpen > 0 && button(t('banquet-contests', { count: contestsToOpen }), contests, { id: 'contests' }),
    finals.length > 0 && toolButton('undo', t('banquet-discard'), discard),
    canAdvance &&
      button(finals.length > 0 ? t('banquet-next-round') : t('banquet-final'), advance, {
        id: 'advance',
        class: 'button primary',
      }),
  ];
  const rounds = finals.map((heats) =>
    h(
      'div',
      'banquet-tables',
      heats.map((heat) =>
        h(
          'section',
          'panel final',
          card(id, heat, heats.length > 1 ? t('banquet-heat', { number: heat.number + 1 }) : t('banquet-final')),
        ),
      ),
    ),
  );
  const crowned =
    king &&
    link(
      `game/${king.gameId}`,
      [art('hat'), h('strong', 'clip', t('banquet-king', { name: king.name })), king.dice && diceRow(king.dice)],
      'king panel',
    );
  return [crowned, h('div', 'actions next-steps', steps), ...rounds.reverse()];
}

/**
 * @param {string} title
 * @param {string} text
 * @param {(laps: number | null) => Promise<unknown>} begin
 */
function askForLaps(title, text, begin) {
  const laps = countInput({ id: 'laps' });
  openFormDialog(
    { title, submit: () => begin(readCount(laps) || null), blame: ({ code }) => code === 'bad-laps' && laps },
    h('p', {}, text),
    field(t('laps-cap'), laps),
    h('div', 'actions', submitButton(t('banquet-begin'))),
  );
}
