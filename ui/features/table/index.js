// What other screens need of a Bobing table.

export { openHostDialog } from './host.js';
export { createSession } from './session.js';
export { createStage } from './stage.js';

/** @typedef {import('./session.js').Presenter} Presenter */
