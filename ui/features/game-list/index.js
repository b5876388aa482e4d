// Games of every kind, in lists and in the bin.

export { binList, moveToBin } from './bin.js';
export { banquetEntry, cardGameEntry, gameEntry, listCardGames } from './entries.js';
export { entryRow } from './rows.js';

/** @typedef {import('./entries.js').Entry} Entry */
