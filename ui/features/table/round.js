// Where the evening stands: the round, and how many there will be.

import { t } from '../../core/i18n.js';
import { standings } from '../results/index.js';

/** @param {Wire.Game} game */
export function isLastRound({ phase, round, lastRound }) {
  return phase === 'prizes' && round === lastRound;
}

/** @param {Wire.Game} game A latecomer catches up, so it counts the throws of whoever is next. */
function rankedText(game) {
  const next = standings(game).find(({ seat }) => seat === game.turn);
  if (!next) return t('ranked-throws-each', { count: game.laps });
  if (game.phase === 'tie-off') return t('table-phase-tie-off');
  return t('ranked-throw-of', { number: next.throws.length + 1, count: game.laps });
}

/** @param {Wire.Game} game */
export function roundText(game) {
  if (game.ranking) return rankedText(game);
  const { phase, round, rolls, lastRound: last } = game;
  if (game.contestRounds) return [t('board-round-of', game.contestRounds), t('table-phase-capped')].join(' · ');
  if (phase !== 'prizes') return t(`table-phase-${phase}`);
  if (isLastRound(game)) return t('board-last-round');
  return last === null ? t('table-round', { round, rolls }) : t('board-round-of', { round, last });
}
