// People's names, made to fit and told apart.

import { isolate, unmarked } from '../core/bidi.js';
import { t } from '../core/i18n.js';

/** @typedef {{ players: { name: string, unnamed: boolean, computer?: string | null, number?: number }[] }} Seated */

const SENTENCE_LETTERS = 22;
/** The room that a seat's number takes after a name. */
const SEAT_LETTERS = 8;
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

/** @type {(game: Seated, seat: number) => boolean} */
export function hasNamesake({ players }, seat) {
  const { name, unnamed } = players[seat];
  return !unnamed && players.some((other, index) => index !== seat && other.name === name);
}

/**
 * @param {Seated} game
 * @param {number} seat
 */
export function playerName({ players }, seat) {
  const { name, unnamed, computer, number = seat + 1 } = players[seat];
  if (computer) return t('player-computer', { number });
  if (unnamed || isBlank(name)) return t('player-default', { number });
  return hasNamesake({ players }, seat) ? t('player-namesake', { name, number: seat + 1 }) : isolate(name);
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

/** @type {(text: string, letters: number) => string} Keeps its start and its end. */
function shortenInside(text, letters) {
  const characters = [...unmarked(text)];
  /** @type {(from: string[]) => string[]} */
  const half = (from) => {
    let width = 1;
    return from.filter((character) => (width += widthOf(character)) <= letters / 2);
  };
  const [start, end] = [half(characters), half([...characters].reverse()).reverse()];
  const startsAtWord = characters[characters.length - end.length - 1] === ' ';
  const wholeWords = startsAtWord ? end : end.slice(end.indexOf(' ') + 1);
  return isolate(`${start.join('').trim()}…${wholeWords.join('')}`);
}

/**
 * A player's name for use inside a sentence. Names that start alike keep their ends, or else get their seats.
 * @param {Seated} game
 * @param {number} seat
 */
export function shortName(game, seat, letters = SENTENCE_LETTERS) {
  const name = playerName(game, seat);
  if (shorten(name, letters) === name) return name;
  const others = [...game.players.keys()].filter((other) => other !== seat).map((other) => playerName(game, other));
  const cut = [shorten, shortenInside].find((way) => others.every((own) => way(own, letters) !== way(name, letters)));
  if (cut) return cut(name, letters);
  return t('player-namesake', { name: shorten(name, letters - SEAT_LETTERS), number: seat + 1 });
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
