// What other screens need of a Bobing table.

export { celebrate, crownOnStage } from './ceremony.js';
export { showerGold } from './crowning.js';
export { widthInEms } from './fit.js';
export { openHostDialog } from './host.js';
export { createSession } from './session.js';
export { openShareOut } from './share-out.js';
export { createStage } from './stage.js';
export { undoneText } from './undone.js';

/** @typedef {import('./session.js').Presenter} Presenter */
