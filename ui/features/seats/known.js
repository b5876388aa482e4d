// The people who have played before, and finding them by a part of a name.

import { api } from '../../core/commands.js';

/** More than a few banquets' guests. Beyond these, a name in full still finds its person. */
const KNOWN = 2000;

/** @param {string} name Without letter case or width. */
export const fold = (name) => name.normalize('NFKC').toLowerCase().trim().replace(/\s+/g, ' ');

/** @type {Promise<Wire.Person[]> | null} */
let asked = null;

/** Those who played last come first. Fields that ask at the same time share one answer. */
export function knownPeople() {
  asked ??= api
    .hallOfFame({ order: 'recent', limit: KNOWN })
    .then(({ people }) => people)
    .finally(() => (asked = null));
  return asked;
}

/** @type {(one: Wire.Person, other: Wire.Person) => number} Equals stand in the order in which they are numbered. */
export function byRecency(one, other) {
  const byDate = (other.lastPlayed ?? '').localeCompare(one.lastPlayed ?? '');
  return byDate || other.games - one.games || (one.id < other.id ? -1 : 1);
}

/**
 * Those who go by a name with `text` in it. Whoever has just that name comes first.
 * @param {Wire.Person[]} people
 * @param {string} text
 */
export function matching(people, text) {
  const part = fold(text);
  /** @param {Wire.Person} person */
  const namesOf = ({ name, otherNames }) => [name, ...otherNames].map(fold);
  /** @param {Wire.Person} person */
  const isExact = (person) => Number(namesOf(person).includes(part));
  const found = people.filter((person) => namesOf(person).some((name) => name.includes(part)));
  return found.sort((one, other) => isExact(other) - isExact(one));
}
