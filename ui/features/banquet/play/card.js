// One table on the play step: how it stands, and what can be done with its game and its contest.

import { art, h, set } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { button, iconButton, link, toolButton } from '../../../widgets/controls.js';
import { diceRow } from '../../../widgets/pieces.js';
import { tableName, titleThrowName } from '../../results/index.js';
import { update } from '../guests/lists.js';
import { openGuests } from '../guests/search.js';
import { cancelContest, openContests, restartContest } from './contests.js';
import { enterSheet } from './sheet.js';

/** @param {Wire.BanquetTable} table */
const isInPlay = ({ state }) => state === 'waiting' || state === 'playing';

/** @param {Wire.BanquetTable} table */
function stateText({ state, minutes, isContest, onlyChampion, hasSheet }) {
  if (minutes !== null) return t('play-minutes', { minutes: Math.ceil(minutes) });
  if (isContest) return t(`play-contest-${state}`);
  if (state === 'done' && hasSheet) return onlyChampion ? t('play-only-champion') : t('play-from-sheet');
  return t(`play-state-${state}`);
}

/** @type {(table: Wire.BanquetTable, rules: string) => import('../../../core/dom.js').Children} */
function standing({ champion, state }, rules) {
  if (!champion) return [art('hat'), h('strong', 'clip', state === 'vacant' ? t('title-vacant') : '')];
  const thrown = champion.dice ? diceRow(champion.dice) : h('span', 'fine clip', titleThrowName({ rules }, champion));
  return [art('hat'), h('strong', { class: 'clip', title: champion.name }, champion.name), thrown];
}

/** @type {(kind: 'game' | 'contest', table: number, gameId: string, isOpen: boolean) => HTMLElement} */
function gameLink(kind, table, gameId, isOpen) {
  const id = `${kind}-${table}`;
  return isOpen
    ? link(`table/${gameId}`, t(`play-to-${kind}`), { id, class: 'button play' })
    : link(`game/${gameId}`, t(`play-see-${kind}`), { id, class: 'button' });
}

/** @param {import('../banquet.js').StepContext} context */
export function createCard(context) {
  const [name, state, leader] = [h('h3', 'clip'), h('span', 'fine'), h('div', 'play-leader')];
  const [meter, own, contest] = [h('i', 'meter'), h('div', 'play-actions'), h('div', 'play-actions play-contest')];
  const node = h('section', 'panel play-table', h('header', {}, name, state), leader, meter, own, contest);
  /** @type {Wire.BanquetTable} The buttons outlive many changes, and act on the latest. */
  let table;

  /** @param {number} size */
  function ownActions(size) {
    const { number, ownGameId, hasSheet, isContest } = table;
    const sheet = () => enterSheet(context, ownGameId, number);
    return [
      toolButton('people', String(size), () => openGuests(context, { table: number }), {
        id: `guests-${number}`,
        title: t('guests-title'),
        'aria-label': t('play-attendance', { count: size, absent: 0 }),
      }),
      button(hasSheet ? t('play-correct-sheet') : t('play-enter-sheet'), sheet, {
        id: `sheet-${number}`,
        class: 'button paper-entry',
      }),
      (table.state !== 'awaits-paper' || isContest) &&
        gameLink('game', number, ownGameId, !isContest && isInPlay(table)),
    ];
  }

  function contestActions() {
    const { number, gameId, isContest, canContest } = table;
    const open = () => openContests(context, number);
    if (!isContest) return canContest && button(t('play-open-contest'), open, { id: `open-contest-${number}` });
    return [
      iconButton('undo', t('play-restart-contest'), () => restartContest(context, table), {
        id: `restart-contest-${number}`,
      }),
      iconButton('close', t('play-cancel-contest'), () => cancelContest(context, table), {
        id: `cancel-contest-${number}`,
      }),
      button(t('play-enter-contest'), () => enterSheet(context, gameId, number), { id: `contest-sheet-${number}` }),
      gameLink('contest', number, gameId, isInPlay(table)),
    ];
  }

  /** @param {Wire.BanquetTable} latest */
  function show(latest) {
    table = latest;
    const { number, champion, gameId, ownGameId, hasSheet, canContest } = table;
    const { tableNames, tableSizes, details } = context.banquet;
    const [title, size] = [tableName(tableNames[number] ?? ''), tableSizes[number] ?? 0];
    const stage = isInPlay(table) || table.state;
    set(node, { id: `table-${number}`, 'data-state': table.state, 'data-crowned': Boolean(champion) });
    set(meter, { style: { '--share': table.progress } });
    update(name, title, () => title);
    update(state, stateText(table), () => stateText(table));
    update(leader, [champion, stage], () => standing(table, details.terms.rules ?? ''));
    update(own, [gameId, ownGameId, hasSheet, stage, size], () => ownActions(size));
    update(contest, [gameId, canContest, stage], contestActions);
  }
  return { node, show };
}
