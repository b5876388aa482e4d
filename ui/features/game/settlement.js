// Who is champion, and who won what.

import { art, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { link } from '../../widgets/controls.js';
import { playerName, shortName } from '../../widgets/names.js';
import { diceRow } from '../../widgets/pieces.js';
import { isContest, itemOf, tierMeaning, tierName, titleThrowName, total } from '../results/index.js';
import { rankingTable, throwTable } from './contest.js';

/** More rows than this are set closer. */
const ROOMY_ROWS = 12;

/** @type {(game: Wire.Game, seat: number) => string} */
const sizeOfName = (game, seat) => (shortName(game, seat) === playerName(game, seat) ? '' : 'long-name');

/**
 * @param {Wire.Game} game
 * @param {Wire.LogEntry[]} log
 */
export function settlement(game, log) {
  const isTypedContest = game.banquet && game.rolls === 0 && total(game.startPool) === 0;
  if ((game.unknown.prizes || isTypedContest) && !game.ranking)
    return h('div', 'settlement', champion(game), remembered(game));
  const panel = h(
    'div',
    game.players.length > ROOMY_ROWS ? 'panel crowded' : 'panel',
    resultTable(game, log),
    itemList(game),
  );
  return h('div', game.items ? 'settlement priced' : 'settlement', champion(game), panel);
}

/** @type {(game: Wire.Game, log: Wire.LogEntry[]) => HTMLElement} */
function resultTable(game, log) {
  const named = (/** @type {number} */ seat) => nameCell(game, seat);
  if (game.ranking) return rankingTable(game, named);
  return isContest(game) ? throwTable(game, log, named) : prizeTable(game);
}

/** @param {Wire.Game} game Whoever is known to have played, where nobody noted the prizes. */
function remembered(game) {
  const names = [...game.players.keys()].map((seat) => h('tr', {}, nameCell(game, seat)));
  return h(
    'div',
    'panel remembered',
    h('table', 'list prizes', h('tbody', {}, names)),
    !game.banquet && h('p', {}, game.unknown.players ? t('players-unknown') : t('prizes-unknown')),
    !game.inBin && !game.banquet && link(`correct/${game.id}`, t('game-fill-in'), 'button'),
  );
}

/** @param {Wire.Game} game */
function champion(game) {
  const holder = game.zhuangyuan;
  const noHolder = game.unknown.champion ? t('not-known') : t('title-vacant');
  return h(
    'section',
    `champion ${holder ? '' : 'vacant'}`,
    h('div', 'halo', art('moon'), art('hat'), art('cloud')),
    h('h2', 'heading', tierName(game, 'zhuangyuan')),
    h('strong', holder ? sizeOfName(game, holder.seat) : '', holder ? playerName(game, holder.seat) : noHolder),
    holder?.dice && diceRow(holder.dice),
    h('p', {}, holder ? titleThrowName(game, holder) : !game.unknown.champion && t('game-vacant')),
    holder && h('p', {}, itemOf(game, 'zhuangyuan')),
  );
}

/**
 * @param {Wire.Game} game
 * @param {number} seat
 */
function nameCell(game, seat) {
  const { personId } = game.players[seat];
  const name = playerName(game, seat);
  const hat = game.zhuangyuan?.seat === seat && set(art('hat'), { alt: t('tier-zhuangyuan') });
  return h(
    'th',
    { scope: 'row', class: sizeOfName(game, seat) },
    personId ? link(`person/${personId}`, name) : name,
    hat,
  );
}

/**
 * A narrow screen has no room for columns, and shows each count after its label.
 * @type {(label: string, count: string | number, kind: string) => HTMLElement}
 */
const countCell = (label, count, kind) => h('td', { class: `count ${kind}`, 'data-label': label }, count);

/** @param {Wire.Game} game */
function prizeTable(game) {
  /** @param {Wire.Prizes} prizes */
  const counts = (prizes) => [
    ...game.tiers.map((tier) => countCell(tierName(game, tier), prizes[tier] || '–', prizes[tier] ? '' : 'none')),
    countCell(t('total'), total(prizes), 'total'),
  ];
  const rows = game.players.map(({ prizes, value }, seat) =>
    h('tr', {}, nameCell(game, seat), counts(prizes), value && countCell(t('game-value'), value, 'value')),
  );
  const head = h(
    'tr',
    {},
    h('th', {}, t('player')),
    game.tiers.map((tier) =>
      h(
        'th',
        tierMeaning(game, tier) ? 'count explained' : 'count',
        tierName(game, tier),
        h('small', {}, tierMeaning(game, tier)),
      ),
    ),
    h('th', 'count', t('total')),
    game.items && h('th', 'count', t('game-value')),
  );
  const leftOver = h(
    'tr',
    {},
    h('th', { scope: 'row' }, game.onlyChampion ? t('game-handed-out') : t('left-over')),
    counts(game.pool),
    game.items && h('td'),
  );
  return h(
    'table',
    'list prizes by-tier',
    h('thead', {}, head),
    h('tbody', {}, rows),
    total(game.pool) > 0 && h('tfoot', {}, leftOver),
  );
}

/** @param {Wire.Game} game What the prizes are goes under the table, where it takes no room from the names. */
function itemList(game) {
  const items = game.tiers
    .filter((tier) => itemOf(game, tier) && game.startPool[tier] > 0)
    .map((tier) => h('li', {}, h('span', 'label', tierName(game, tier)), ' ', itemOf(game, tier)));
  return items.length > 0 && h('ul', 'prize-items fine', items);
}
