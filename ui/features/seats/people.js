// Who has a seat, as data.

import { isBlank } from '../../widgets/names.js';

/** @typedef {{ name: string, personId: string | null }} Seat */

/** @returns {Seat} */
export function emptySeat() {
  return { name: '', personId: null };
}

/**
 * The people of a game, to play again: those who were still throwing, so never more than its table held.
 * @param {{ players: (Seat & { unnamed: boolean, presence?: Wire.Presence, computer?: string | null })[] }} game
 * @returns {Seat[]}
 */
export function seatsOf(game) {
  return game.players
    .filter(({ presence = 'playing', computer }) => presence === 'playing' && !computer)
    .map(({ name, unnamed, personId }) => ({ name: unnamed ? '' : name, personId }));
}

/** @param {Seat[]} seats As every command that starts a game takes them. */
export function whoSits(seats) {
  return { players: seats.map(({ name }) => name), people: seats.map(({ personId }) => personId) };
}

/** @param {Seat} seat */
export const plainName = ({ name }) => (isBlank(name) ? '' : name.trim().normalize());

/**
 * The named seats, then those of the newcomers who are not among them, so that a list given twice counts once.
 * @param {Seat[]} seats
 * @param {Seat[]} newcomers
 */
export function joined(seats, newcomers) {
  const named = seats.filter(plainName);
  const unmatched = named.map(plainName);
  const fresh = newcomers.filter((newcomer) => {
    const index = unmatched.indexOf(plainName(newcomer));
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
  return [...named, ...fresh];
}
