// What the card games share.

export { cardFrame } from './card-frame.js';
export { createCardSession, isOnControl } from './card-session.js';
export { openCardSetUp, secondsChoice } from './card-setup.js';
export { cardTable } from './card-table.js';
