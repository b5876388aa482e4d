// The rules and prizes that a table plays by. Dialogs and their parts load when they are first wanted.

import { loadStylesheet } from '../../core/dom.js';

export { keepingRanks, oddsQuery, prizesLeftText, unusualTerms } from './summary.js';
export { createTerms, editTerms, rememberedTerms } from './terms.js';

/** @type {typeof import('./rules-card.js').openRulesCard} */
export const openRulesCard = async (table) => (await import('./rules-card.js')).openRulesCard(table);

/** @param {Parameters<typeof import('./customs.js').createCustomsPicker>} parts */
export async function createCustomsPicker(...parts) {
  const [customs] = await Promise.all([import('./customs.js'), loadStylesheet('features/terms/customs.css')]);
  return customs.createCustomsPicker(...parts);
}
