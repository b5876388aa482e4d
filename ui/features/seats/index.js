// Naming the people at a table, for any game.

export { emptySeat, joined, plainName, seatsOf, whoSits } from './people.js';
export { pickPerson } from './picker.js';
export { createSeats } from './seats.js';
export { createSuggestions } from './suggestions.js';

/** @typedef {import('./people.js').Seat} Seat */
