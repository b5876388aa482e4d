// Games as rows: what, when, and who took the title with which dice.

import { api } from '../../core/api.js';
import { art, h } from '../../core/dom.js';
import { formatDate, t } from '../../core/i18n.js';
import { button, link } from '../../widgets/controls.js';
import { playerName } from '../../widgets/names.js';
import { diceRow } from '../../widgets/pieces.js';
import { gameTitle } from '../results/index.js';

const PAGE = 30;

/** @param {Wire.Game} game */
export function gameFacts(game) {
  const progress = game.byHand ? t('game-by-hand') : t(`game-${game.status}`, { rolls: game.rolls });
  return [game.title && formatDate(game.playedOn), t('player-count', { count: game.players.length }), progress]
    .filter(Boolean)
    .join(' · ');
}

/** @param {Wire.Game} game */
export function gameCells(game) {
  const holder = game.zhuangyuan;
  return [
    h('div', {}, h('div', 'clip', gameTitle(game)), h('div', 'fine clip', gameFacts(game))),
    holder
      ? h('div', 'holder', art('hat'), h('span', 'clip', playerName(game, holder.seat)))
      : h('div', 'fine', t('title-is-vacant')),
  ];
}

/** @param {Wire.Game} game */
export function gameRow(game) {
  const dice = game.zhuangyuan?.dice;
  const last = game.status === 'playing' ? h('span', 'label', t('unfinished')) : dice && diceRow(dice);
  return link(`game/${game.id}`, [...gameCells(game), last], 'game-row panel');
}

/**
 * Feeds the games of a query to `add`, a page now and another at each press of the returned button.
 * @param {Wire.HistoryQuery} query
 * @param {(game: Wire.Game) => void} add
 */
export async function pageThrough(query, add) {
  /** @type {string | null} */
  let cursor = null;
  const more = button(t('show-earlier'), load, { id: 'more' });
  async function load() {
    more.disabled = true;
    const page = await api.history({ ...query, limit: PAGE, cursor }).finally(() => (more.disabled = false));
    page.games.forEach(add);
    cursor = page.nextCursor;
    more.hidden = !cursor;
  }
  await load();
  return more;
}
