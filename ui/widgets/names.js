// People's names, made to fit and told apart.

import { t } from '../core/i18n.js';

/** @typedef {{ players: { name: string, unnamed: boolean, computer?: string | null }[] }} Seated */

const SENTENCE_LETTERS = 22;

/**
 * @param {Seated} game
 * @param {number} seat
 */
export function playerName({ players }, seat) {
  const { name, unnamed, computer } = players[seat];
  if (computer) return t('player-computer', { number: seat + 1 });
  if (unnamed) return t('player-default', { number: seat + 1 });
  const hasNamesake = players.some((other, index) => index !== seat && other.name === name);
  return hasNamesake ? t('player-namesake', { name, number: seat + 1 }) : name;
}

/**
 * Cuts text to about the width of so many small letters.
 * @param {string} text
 * @param {number} letters
 */
export function shorten(text, letters) {
  let width = 0;
  const kept = [...text].filter(
    (character) => (width += character > '\u2e7f' || 'MW'.includes(character) ? 2 : 1) <= letters,
  );
  return width <= letters ? text : `${kept.slice(0, -1).join('').trim()}…`;
}

/**
 * A player's name for use inside a sentence.
 * @param {Seated} game
 * @param {number} seat
 */
export function shortName(game, seat) {
  return shorten(playerName(game, seat), SENTENCE_LETTERS);
}

/**
 * A person's name, with enough to tell them from a namesake in the same list.
 * @param {Wire.Person} person
 * @param {Wire.Person[]} others
 */
export function personLabel({ id, name, games, lastPlayed }, others) {
  if (!others.some((other) => other.name === name && other.id !== id)) return name;
  return t('person-namesake', { name, games, date: lastPlayed ?? '' });
}
