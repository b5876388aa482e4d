// Where the night stands, as far as the stage is concerned.

import { t } from '../../core/i18n.js';

/**
 * What the projector shows until the host chooses. The rules stay up until some table has something to report.
 * @param {Wire.Banquet} banquet
 */
export function sceneOfTheNight({ started, finals, canReopen, next }) {
  if (!started) return 'welcome';
  if (finals.length > 0) return 'final';
  return canReopen && next === 'call-time' ? 'rules' : 'tables';
}

/** @param {Wire.BanquetTable} heat */
export const isHeatOpen = ({ state }) => state === 'waiting' || state === 'playing';

/** @param {Wire.BanquetTable[]} round One that has begun comes first. */
export const nextHeat = (round) => round.find(({ state }) => state === 'playing') ?? round.find(isHeatOpen);

/** @type {(round: Wire.BanquetTable[], heat: Wire.BanquetTable) => string} */
export const heatName = (round, { number }) =>
  round.length > 1 ? t('banquet-heat', { number: number + 1 }) : t('banquet-final');

/** @param {Wire.Banquet} banquet */
export const ruleSetOf = ({ details }) => ({ rules: details.terms.rules ?? '' });
