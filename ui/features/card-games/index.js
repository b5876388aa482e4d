// What the card games share.

export { openCardSetUp, secondsChoice } from './card-setup.js';
export { cardTable, createCardSession, isOnControl } from './card-table.js';
