// What a feature's `phone.js` gives to the phone page, and gets from it.

/** @typedef {import('./link.js').Send} Send */
/** @typedef {typeof import('./memory.js').memory} Memory */

/**
 * @typedef {object} PhoneScreen
 * @property {HTMLElement} node
 * @property {string} [title] A banquet's table is named by the page.
 * @property {(view: any) => void} show Takes a Wire.PhoneView of the screen's own kind.
 * @property {() => string} [showDown] Hears that the link is gone, and answers with what to say about it.
 */

/**
 * @typedef {object} PhoneModule
 * @property {(shown: any) => { game: Wire.Game | Wire.CardGame | null, isOver: boolean }} standing
 * @property {(first: any, send: Send, seating: HTMLElement, memory: Memory) => Promise<PhoneScreen>} create
 */

export {};
