// What a feature's `phone.js` gives to the phone page, and gets from it.

/** @typedef {import('./link.js').Send} Send */

/**
 * @typedef {object} PhoneScreen
 * @property {HTMLElement} node
 * @property {string} title
 * @property {(view: any) => void} show Takes a Wire.PhoneView of the screen's own kind.
 */

/**
 * @typedef {object} PhoneModule
 * @property {(shown: any) => { game: Wire.Game | Wire.CardGame | null, isOver: boolean }} standing
 * @property {(first: any, send: Send, seating: HTMLElement) => Promise<PhoneScreen>} create
 */

export {};
