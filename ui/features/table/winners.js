// Picking who won, for a referee who notes only the winners.

import { fill, h, set } from '../../core/dom.js';
import { showError } from '../../core/notice.js';
import { button } from '../../widgets/controls.js';
import { playerName } from '../../widgets/names.js';

const MOST_IN_A_ROW = 5;

/** @param {Wire.Game} game The seat whose throw closes the round. */
export function lastOfRound({ players, turn }) {
  const throwing = [...players.keys()].filter(
    (seat) => players[seat].presence === 'playing' && !players[seat].skipsNext,
  );
  return Math.max(turn ?? 0, ...throwing);
}

/** @param {Wire.Game} game */
export function createWinners(game) {
  /** @type {number | undefined} Without one, the next note is for whoever's turn it is. */
  let picked;
  /** The digit that picked it, which a second may make a larger number of. */
  let tens = 0;
  let drawn = '';
  const node = h('div', 'winners');

  /** @param {number} [seat] */
  function pick(seat) {
    [picked, tens] = [seat, 0];
    mark();
  }

  function mark() {
    for (const chip of node.querySelectorAll('button')) {
      set(chip, { 'aria-pressed': String(Number(chip.dataset.seat) === (picked ?? game.turn)) });
    }
  }

  /** @param {number} seat */
  function chip(seat) {
    const name = playerName(game, seat);
    const label = [h('span', 'seat-number', seat + 1), h('span', 'clip', name)];
    return button(label, () => pick(seat), { id: `winner-${seat}`, 'data-seat': seat, title: name });
  }

  return {
    node,
    picked: () => picked,
    clear: () => pick(),

    /** @param {number} digit Part of a seat's number. Answers whether it was taken as one. */
    type(digit) {
      const isSecond = tens > 0 && tens * 10 + digit <= game.players.length;
      const number = isSecond ? tens * 10 + digit : digit;
      if (number === 0) return false;
      // A seat that does not exist stays picked, so that the prize after it goes to nobody else.
      if (number > game.players.length) showError({ code: 'unknown-seat', seat: number });
      pick(number - 1);
      tens = isSecond ? 0 : digit;
      return true;
    },

    /** @param {Wire.Game} now */
    show(now) {
      game = now;
      const seats = [...game.players.keys()].filter((seat) => game.players[seat].presence === 'playing');
      const key = JSON.stringify(seats.map((seat) => [seat, playerName(game, seat)]));
      const columns = Math.ceil(seats.length / Math.ceil(seats.length / MOST_IN_A_ROW));
      if (key !== drawn) fill(set(node, { style: { '--columns': columns } }), seats.map(chip));
      drawn = key;
      mark();
    },
  };
}
