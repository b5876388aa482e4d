import { h } from '../../core/dom.js';
import { tierName, TIERS } from './words.js';

/**
 * @param {Wire.Prizes} prizes Tiers with none are left out.
 * @param {{ rules: string, tiers: Wire.Tier[] }} [ruleSet]
 */
export function prizeChips(prizes, ruleSet = { rules: '', tiers: TIERS }) {
  const chips = ruleSet.tiers
    .filter((tier) => prizes[tier] > 0)
    .map((tier) =>
      h('span', { class: 'chip', 'data-tier': tier }, tierName(ruleSet, tier), ' ', h('b', {}, prizes[tier])),
    );
  return h('span', 'chips', chips);
}
