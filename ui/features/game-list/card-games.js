// Card games as rows of the yearbook.

import { api } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { formatDate, loadMessages, t } from '../../core/i18n.js';
import { link } from '../../widgets/controls.js';
import { playerName, shortName } from '../../widgets/names.js';
import { signed } from '../../widgets/numbers.js';

/** @param {Wire.CardGameQuery} query Each kind found brings its own messages, which name it. */
export async function listCardGames(query) {
  const games = await api.cardGames(query);
  await Promise.all([...new Set(games.map(({ kind }) => kind))].map(loadMessages));
  return games;
}

/** @param {Wire.CardGame} game */
export function cardGameCells(game) {
  const { kind, players, playedOn } = game;
  const best = Math.max(...players.map(({ score }) => score));
  const leaders = [...players.keys()].filter((seat) => players[seat].score === best && best > 0);
  const hasDebts = players.some(({ score }) => score < 0);
  const scores = players.map(({ score }, seat) => `${shortName(game, seat)} ${hasDebts ? signed(score) : score}`);
  return [
    h(
      'div',
      {},
      h('div', 'clip', `${t(`card-game-${kind}`)} · ${formatDate(playedOn)}`),
      h('div', 'fine clip', scores.join(' · ')),
    ),
    h('div', 'holder', h('span', 'clip', leaders.map((seat) => playerName(game, seat)).join(' · '))),
  ];
}

/** @param {Wire.CardGame} game */
export function cardGameRow(game) {
  const state = !game.finished && h('span', 'label', t('unfinished'));
  return link(`${game.kind}/${game.id}`, [...cardGameCells(game), state], 'game-row panel');
}
