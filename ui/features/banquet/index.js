// What the roster and the projector need of a banquet.

export { createSeatingChoice } from './seating-choice.js';
export { tableStanding } from './standing.js';
