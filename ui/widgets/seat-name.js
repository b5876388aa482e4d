// The name on a seat at a card table. A long one takes two smaller lines, so that it can be told from the others.

import { h } from '../core/dom.js';
import { playerName, shorten, shortName } from './names.js';

const LARGE_LETTERS = 9;

/** @type {(game: Wire.CardGame, seat: number) => HTMLElement} */
export function seatName(game, seat) {
  const name = playerName(game, seat);
  const look = shorten(name, LARGE_LETTERS) === name ? 'clip' : 'long-name';
  return h('h3', { class: look, title: name }, shortName(game, seat));
}
