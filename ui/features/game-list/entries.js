// What a list needs to know of a game, whatever its kind.

import { api } from '../../core/commands.js';
import { art, h } from '../../core/dom.js';
import { formatDate, loadMessages, t } from '../../core/i18n.js';
import { playerName, shortName } from '../../widgets/names.js';
import { signed } from '../../widgets/numbers.js';
import { gameDate, gameTitle, noChampionText, playersText } from '../results/index.js';

/**
 * @typedef {object} Entry
 * @property {string} place Its own page.
 * @property {string} playedOn
 * @property {string} title
 * @property {string} facts
 * @property {HTMLElement} standing Who won or leads.
 * @property {number[] | null} [dice] The winning throw.
 * @property {boolean} [isUnfinished]
 * @property {string | null} [tag] Whether it counts, where there are several copies.
 * @property {(on: boolean) => Promise<unknown>} setBinned
 */

/** @param {string} name */
const crowned = (name) => h('div', 'holder', art('hat'), h('span', 'clip', name));

/** @param {(string | null)[]} facts */
const joined = (facts) => facts.filter(Boolean).join(' · ');

/** @param {{ setAside: boolean, rivals: number }} game */
function copyTag({ setAside, rivals }) {
  if (setAside) return t('copy-set-aside');
  return rivals > 0 ? t('copy-counts') : null;
}

/** @type {(game: Wire.Game) => Entry} */
export function gameEntry(game) {
  const { id: gameId, playedOn, status, zhuangyuan: holder } = game;
  const typed = game.typedOver ? t('game-typed-over') : t('game-by-hand');
  const progress = game.byHand ? typed : t(`game-${status}`, { rolls: game.rolls });
  return {
    place: `game/${gameId}`,
    playedOn,
    title: gameTitle(game),
    facts: joined([game.title && gameDate(game), playersText(game), progress]),
    standing: holder ? crowned(playerName(game, holder.seat)) : h('div', 'fine', noChampionText(game)),
    dice: holder?.dice,
    isUnfinished: status === 'playing',
    tag: copyTag(game),
    setBinned: (on) => (on ? api.deleteGame({ gameId }) : api.restoreGame({ gameId })),
  };
}

/** @type {(banquet: Wire.BanquetSummary) => Entry} */
export function banquetEntry(banquet) {
  const { id, playedOn, king } = banquet;
  const noKing = banquet.started ? t('banquet-no-king') : t('banquet-not-started');
  return {
    place: `banquet/${id}`,
    playedOn,
    title: gameTitle(banquet),
    facts: joined([
      t('nav-banquets'),
      banquet.title && formatDate(playedOn),
      t('player-count', { count: banquet.guests }),
      t('table-count', { count: banquet.tableNames.length }),
    ]),
    standing: king ? crowned(t('banquet-king', { name: king.name })) : h('div', 'fine', noKing),
    dice: king?.dice,
    setBinned: (on) => api.setBanquetBinned({ id, on }),
  };
}

/** @type {(game: Wire.CardGame) => Entry} */
export function cardGameEntry(game) {
  const { id: gameId, kind, players, playedOn } = game;
  const best = Math.max(...players.map(({ score }) => score));
  const leaders = [...players.keys()].filter((seat) => players[seat].score === best && best > 0);
  const hasDebts = players.some(({ score }) => score < 0);
  return {
    place: `${kind}/${gameId}`,
    playedOn,
    title: joined([t(`card-game-${kind}`), formatDate(playedOn)]),
    facts: joined(players.map(({ score }, seat) => `${shortName(game, seat)} ${hasDebts ? signed(score) : score}`)),
    standing: h('div', 'holder', h('span', 'clip', joined(leaders.map((seat) => playerName(game, seat))))),
    isUnfinished: !game.finished,
    tag: copyTag(game),
    setBinned: (on) => api.setCardGameBinned({ gameId, on }),
  };
}

/** @param {Wire.CardGameQuery} query Each kind found brings its own messages, which name it. */
export async function listCardGames(query) {
  const games = await api.cardGames(query);
  await Promise.all([...new Set(games.map(({ kind }) => kind))].map(loadMessages));
  return games;
}
