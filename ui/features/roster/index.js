// Reading a roster, for any screen that takes in people.

export { createRosterReader } from './reader.js';
export { createSeatingChoice } from './seating-choice.js';
