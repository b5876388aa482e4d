// The rules and prizes that a table plays by.

export { createTerms } from './terms.js';

/** @type {typeof import('./rules-card.js').openRulesCard} It loads when it is first wanted. */
export const openRulesCard = async (game) => (await import('./rules-card.js')).openRulesCard(game);
