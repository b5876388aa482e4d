// Stands in for `features/seats/paste.js`. The reader of lists is too large to carry for three names.

/** @type {typeof import('../../../../../ui/features/seats/paste.js').pasteNames} */
export const pasteNames = async (text, _table, type) => type(text.replace(/\s+/g, ' '));
