// The final's heats, the latest round first: who plays, from which table, and how they stand.

import { REPEATS } from '../../../core/action.js';
import { art, h, redraw } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { button, iconButton, link } from '../../../widgets/controls.js';
import { diceRow } from '../../../widgets/pieces.js';
import { heatName, isHeatOpen, nextHeat } from '../../projector/index.js';
import { tableName } from '../../results/index.js';
import { enterSheet } from '../play/sheet.js';

const PAGE = 12;

/** @param {import('./step.js').StepContext} context */
export function createHeats(context) {
  const [list, pager, foot] = [h('div', 'final-heats'), h('div', 'final-pager'), h('div')];
  /** @type {number | null} Until the host turns it, the page with the next heat to play. */
  let chosenPage = null;
  let drawn = '';

  /** @type {(round: Wire.BanquetTable[], heat: Wire.BanquetTable, stage: string | false) => HTMLElement} */
  function card(round, heat, stage) {
    const { gameId, state, champion, finalists } = heat;
    const isOpen = isHeatOpen(heat);
    const winner = finalists.find(({ name }) => name === champion?.name);
    /** @param {Wire.Finalist} finalist */
    const row = (finalist) => {
      const dice = finalist.dice ?? (finalist === winner ? champion?.dice : null);
      return h(
        'li',
        {},
        h('span', { class: 'clip', title: finalist.name }, finalist.name),
        finalist === winner ? art('hat') : h('span'),
        h('small', 'fine clip', finalist.table !== null && tableName(context.banquet.tableNames[finalist.table])),
        dice ? diceRow(dice) : h('span'),
      );
    };
    const sheet = () => enterSheet(context, gameId, null);
    return h(
      'section',
      { class: 'final-heat panel', 'data-state': state },
      h(
        'header',
        {},
        h('h3', 'label clip', stage && `${stage} · `, heatName(round, heat)),
        h('span', 'fine', t(`final-state-${state}`)),
      ),
      h('ol', {}, finalists.map(row)),
      h(
        'div',
        'actions',
        button(isOpen || state === 'awaits-paper' ? t('final-type') : t('final-correct'), sheet, {
          id: `type-${gameId}`,
          class: 'button quiet type-heat',
        }),
        isOpen
          ? link(`table/${gameId}`, t('final-on-screen'), { id: `play-${gameId}`, class: 'button play-heat' })
          : link(`game/${gameId}`, t('final-result'), { id: `see-${gameId}`, class: 'button' }),
      ),
    );
  }

  /** @param {Wire.Banquet} banquet */
  function show({ finals, tableNames }) {
    const isStaged = finals.filter((round) => round.length > 1).length > 1;
    const all = finals
      .map((round, index) => round.map((heat) => ({ round, heat, number: index + 1 })))
      .reverse()
      .flat();
    const pages = Math.max(1, Math.ceil(all.length / PAGE));
    const next = nextHeat(finals[finals.length - 1] ?? []);
    const nextToPlay = next ? all.findIndex(({ heat }) => heat === next) : 0;
    const page = Math.min(pages - 1, chosenPage ?? Math.floor(nextToPlay / PAGE));
    const shown = all.slice(page * PAGE, (page + 1) * PAGE);
    const key = JSON.stringify([page, all.length, shown.map(({ heat }) => heat), tableNames]);
    if (key === drawn) return;
    drawn = key;
    redraw(
      list,
      shown.map(({ round, heat, number }) =>
        card(round, heat, isStaged && round.length > 1 && t('final-stage', { number })),
      ),
    );
    /** @param {number} by */
    const turn = (by) => () => {
      chosenPage = page + by;
      show(context.banquet);
    };
    redraw(
      pager,
      pages > 1 && [
        iconButton('back', t('final-page-back'), turn(-1), { id: 'heats-back', disabled: page === 0, ...REPEATS }),
        h('span', 'fine', `${page + 1} / ${pages}`),
        iconButton('forward', t('final-page-on'), turn(1), {
          id: 'heats-on',
          disabled: page === pages - 1,
          ...REPEATS,
        }),
      ],
    );
  }

  return { node: h('div', {}, pager, list, foot), foot, show };
}
