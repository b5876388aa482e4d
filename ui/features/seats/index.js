// Naming the people at a table, for any game.

export { createSeats, emptySeat, seatsOf, whoSits } from './seats.js';
export { createSuggestions } from './suggestions.js';

/** @typedef {import('./seats.js').Seat} Seat */
