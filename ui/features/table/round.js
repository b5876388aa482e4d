// Where the evening stands: the round, and how many there will be.

import { t } from '../../core/i18n.js';

/** @param {Wire.Game} game */
export function isLastRound({ phase, round, lastRound }) {
  return phase === 'prizes' && round === lastRound;
}

/** @param {Wire.Game} game */
export function roundText(game) {
  const { phase, round, rolls, lastRound: last } = game;
  if (game.contestRounds) return [t('board-round-of', game.contestRounds), t('table-phase-capped')].join(' · ');
  if (phase !== 'prizes') return t(`table-phase-${phase}`);
  if (isLastRound(game)) return t('board-last-round');
  return last === null ? t('table-round', { round, rolls }) : t('board-round-of', { round, last });
}
