// What a game's own page needs of a banquet.

/** @type {typeof import('./play/sheet.js').enterSheet} */
export const enterSheet = async (...parts) => (await import('./play/sheet.js')).enterSheet(...parts);
