// Card games as rows of the yearbook.

import { h } from '../core/dom.js';
import { formatDate, t } from '../core/i18n.js';
import { link } from './controls.js';
import { playerName, shortName, signed } from './words.js';

/** @param {Wire.CardGame} game */
export function cardGameCells(game) {
  const { kind, players, playedOn } = game;
  const best = Math.max(...players.map(({ score }) => score));
  const leaders = [...players.keys()].filter((seat) => players[seat].score === best && best > 0);
  const scores = players.map(
    ({ score }, seat) => `${shortName(game, seat)} ${kind === 'doudizhu' ? signed(score) : score}`,
  );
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
