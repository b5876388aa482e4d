// What a Bobing game came to, in words and chips. The phone page uses this too.

export { prizeChips } from './chips.js';
export * from './ranked.js';
export * from './sentences.js';
export * from './words.js';
