// A contest has no prizes to count, so its settlement is the throws.

import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { diceRow } from '../../widgets/pieces.js';
import { rankedThrow, standings, throwName } from '../results/index.js';

/** @type {(log: Wire.LogEntry[], seat: number) => Wire.Outcome[]} */
export const throwsOf = (log, seat) =>
  log.flatMap((entry) => (entry.entry === 'throw' && entry.seat === seat ? [entry] : []));

/**
 * @param {Wire.Game} game
 * @param {Wire.LogEntry[]} log
 * @param {(seat: number) => HTMLElement} nameCell
 */
export function throwTable(game, log, nameCell) {
  const rows = game.players.map((_, seat) => {
    const throws = throwsOf(log, seat);
    const drawn = throws.map((outcome) => thrown(game, outcome));
    const unnoted = throws.filter(({ dice, kind }) => !dice && kind !== 'void').length;
    const rest = unnoted > 0 && h('li', 'fine', t('throws-unnoted', { count: unnoted }));
    return h('tr', {}, nameCell(seat), h('td', {}, h('ol', 'thrown', drawn, rest)));
  });
  const head = h('tr', {}, h('th', {}, t('player')), h('th', {}, t('throws')));
  return h('table', 'list prizes contest', h('thead', {}, head), h('tbody', {}, rows));
}

/**
 * @param {Wire.Game} game
 * @param {(seat: number) => HTMLElement} nameCell
 */
export function rankingTable(game, nameCell) {
  const rows = standings(game).map(({ seat, place, throws }) =>
    h(
      'tr',
      {},
      h('td', 'count', place ?? '–'),
      nameCell(seat),
      h('td', {}, h('div', 'thrown', throws.map(rankedThrow))),
    ),
  );
  const head = h(
    'tr',
    {},
    h('th', 'count', t('game-place')),
    h('th', {}, t('player')),
    h('th', {}, t('game-best-first')),
  );
  return h('table', 'list prizes ranking', h('thead', {}, head), h('tbody', {}, rows));
}

/**
 * Only a throw that could win is named; the rest are dimmed.
 * @param {Wire.Game} game
 * @param {Wire.Outcome} outcome
 */
function thrown(game, outcome) {
  const { deciding, dice, kind, tier } = outcome;
  if (kind === 'void') return h('li', 'fine', t('throw-void'));
  if (!dice) return null;
  const couldWin = deciding || tier === 'zhuangyuan';
  return h('li', couldWin ? '' : 'miss', diceRow(dice), couldWin && h('span', 'label', throwName(game, outcome)));
}
