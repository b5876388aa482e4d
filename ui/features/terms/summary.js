// A table's terms in words, and as a question for the odds.

import { t } from '../../core/i18n.js';
import { total } from '../results/index.js';

/** @type {(terms: Wire.TermsDraft, needsLaps: boolean) => string} */
function endingText({ ending, laps: count }, needsLaps) {
  if (ending === 'ranked') return t('ranked-throws-each', { count });
  return needsLaps ? t('round-count', { count }) : t(`ending-${ending}`);
}

/**
 * What differs from the usual game, in a few words each.
 * @param {Wire.TableTerms} table
 * @returns {string[]}
 */
export function unusualTerms({ terms, unusualRules, unusualEnding, needsLaps, listName, customsInPlay }) {
  const parts = [
    unusualRules && t(`rules-${terms.rules}`),
    unusualEnding && endingText(terms, needsLaps),
    listName ?? (terms.pool && t('terms-own-counts')),
    ...customsInPlay.map((name) => t(`custom-${name}`)),
  ];
  return parts.flatMap((part) => part || []);
}

/**
 * @param {Wire.TableTerms} table
 * @param {number} players
 * @returns {Wire.OddsQuery} A fresh game on these terms.
 */
export function oddsQuery({ terms, pool, takesPrizes }, players) {
  const { rules, ending, laps, customs } = terms;
  return { players, rules, ending, laps, customs, left: takesPrizes ? pool : null };
}

/** @type {(table: Wire.TableTerms, odds: Wire.Odds) => string} */
export function prizesLeftText({ pool }, { prizesLeft }) {
  const count = Math.round(prizesLeft);
  return count === 0 ? t('prizes-all-gone') : t('prizes-probably-left', { count, all: total(pool) });
}

/**
 * The same counts for the first prize, the second and so on, under rules that may rank the tiers otherwise.
 * @param {Wire.Prizes} pool
 * @param {Wire.RulesCard} from
 * @param {Wire.RulesCard} to
 * @returns {Wire.Prizes}
 */
export function keepingRanks(pool, from, to) {
  return { ...pool, ...Object.fromEntries(to.tiers.map((tier, rank) => [tier, pool[from.tiers[rank]]])) };
}
