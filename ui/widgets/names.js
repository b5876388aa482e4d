// People's names, made to fit and told apart.

import { isolate } from '../core/bidi.js';
import { t } from '../core/i18n.js';

/** @typedef {{ players: { name: string, unnamed: boolean, computer?: string | null }[] }} Seated */

const SENTENCE_LETTERS = 22;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** @param {string} name Whether nothing of it would show. */
export function isBlank(name) {
  return name.replace(INVISIBLE, '').trim() === '';
}

/** @param {string} character About how many small letters wide. */
function widthOf(character) {
  if (character.search(INVISIBLE) === 0) return 0;
  return character > '\u2e7f' || 'MW'.includes(character) ? 2 : 1;
}

/**
 * @param {Seated} game
 * @param {number} seat
 */
export function playerName({ players }, seat) {
  const { name, unnamed, computer } = players[seat];
  if (computer) return t('player-computer', { number: seat + 1 });
  if (unnamed || isBlank(name)) return t('player-default', { number: seat + 1 });
  const hasNamesake = players.some((other, index) => index !== seat && other.name === name);
  return hasNamesake ? t('player-namesake', { name, number: seat + 1 }) : isolate(name);
}

/**
 * Cuts text to about the width of so many small letters.
 * @param {string} text
 * @param {number} letters
 */
export function shorten(text, letters) {
  let width = 0;
  const kept = [...text].filter((character) => (width += widthOf(character)) <= letters);
  return width <= letters ? text : isolate(`${kept.slice(0, -1).join('').trim()}…`);
}

/**
 * A player's name for use inside a sentence.
 * @param {Seated} game
 * @param {number} seat
 */
export function shortName(game, seat) {
  return shorten(playerName(game, seat), SENTENCE_LETTERS);
}

/** @type {(person: Wire.Person, others: Wire.Person[]) => Wire.Person[]} Themselves included. */
const namesakesOf = (person, others) => others.filter(({ name }) => name === person.name);

/** @param {Wire.Person} person */
function career({ games, titles, lastPlayed }) {
  const facts = [
    lastPlayed && t('person-last-played', { year: lastPlayed.slice(0, 4) }),
    games > 0 && t('game-count', { count: games }),
    titles > 0 && t('title-count', { count: titles }),
  ];
  return facts.filter(Boolean).join(' · ');
}

/**
 * What tells a person from their namesakes in the same list. Those with the same record are numbered.
 * @param {Wire.Person} person
 * @param {Wire.Person[]} others
 */
export function personFacts(person, others) {
  const facts = career(person);
  const alike = namesakesOf(person, others).filter((other) => career(other) === facts);
  const number = alike.filter(({ id }) => id < person.id).length + 1;
  return alike.length > 1 ? `#${number} · ${facts}` : facts;
}

/**
 * A person's name, with enough to tell them from a namesake in the same list.
 * @param {Wire.Person} person
 * @param {Wire.Person[]} others
 */
export function personLabel(person, others) {
  if (namesakesOf(person, others).every(({ id }) => id === person.id)) return isolate(person.name);
  return t('person-namesake', { name: person.name, facts: personFacts(person, others) });
}
