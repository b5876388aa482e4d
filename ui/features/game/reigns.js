// How the title changed hands.

import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { playerName } from '../../widgets/names.js';
import { diceRow } from '../../widgets/pieces.js';
import { changesCrown, decidesContest, titleThrowName } from '../results/index.js';

/**
 * How the title came to be as it is after this step; null if the step left it alone.
 * @type {(game: Wire.Game, entry: Wire.LogEntry, holder: Wire.Zhuangyuan) => string | null}
 */
function howGained(game, entry, holder) {
  if (entry.entry === 'set-crown' || entry.entry === 'mend-crown') return t('game-reign-host');
  if (entry.entry !== 'throw') return null;
  const level = titleThrowName(game, holder);
  if (changesCrown(entry)) return t(`game-reign-${entry.award}`, { level });
  return decidesContest(game, entry) ? level : null;
}

/**
 * @param {Wire.Game} game
 * @param {Wire.ReplayStep[]} steps
 */
export function reigns(game, steps) {
  // Nobody reigns in a ranked game until it is over.
  if (game.ranking) return false;
  const cards = steps.flatMap(({ entry, zhuangyuan: holder }) => {
    const how = holder && howGained(game, entry, holder);
    if (!holder || !how) return [];
    return h(
      'li',
      'panel',
      entry.entry === 'throw' && h('span', 'fine', t('game-when', { number: entry.number, round: entry.round })),
      h('strong', 'clip', playerName(game, holder.seat)),
      holder.dice && diceRow(holder.dice),
      h('span', 'label', how),
    );
  });
  return (
    cards.length > 0 && h('section', {}, h('h2', 'heading section-heading', t('game-reigns')), h('ol', 'reigns', cards))
  );
}
