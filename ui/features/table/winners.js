// Picking who won, for a referee who notes only the winners.

import { fill, h, set } from '../../core/dom.js';
import { showError } from '../../core/notice.js';
import { button } from '../../widgets/controls.js';
import { playerName, shortName } from '../../widgets/names.js';

const MOST_IN_A_ROW = 5;
const SEAT_DIGITS = 2;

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
  /** The digits typed in a row. While they are no seat's number, nobody is picked and nothing is noted. */
  let typed = '';
  let drawn = '';
  const node = h('div', 'winners');

  /** @param {number} [seat] */
  function pick(seat) {
    [picked, typed] = [seat, ''];
    mark();
  }

  /** Why the pick cannot be noted, if it cannot. */
  function refusal() {
    if (typed.length > SEAT_DIGITS) return { code: 'digits-are-seats' };
    if (picked === undefined) return typed ? { code: 'no-seat-numbered', seat: typed } : undefined;
    const { presence } = game.players[picked];
    return presence === 'playing' ? undefined : { code: `seat-${presence}`, name: shortName(game, picked) };
  }

  function mark() {
    const marked = typed ? picked : (picked ?? game.turn);
    for (const chip of node.querySelectorAll('button')) {
      set(chip, { 'aria-pressed': String(Number(chip.dataset.seat) === marked) });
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
    refusal,
    isStarted: () => picked !== undefined || typed !== '',
    clear: () => pick(),

    /** @param {number} digit Part of a seat's number. Answers whether it was taken as one. */
    type(digit) {
      if (digit === 0 && !typed) return false;
      typed += digit;
      picked = Number(typed) <= game.players.length ? Number(typed) - 1 : undefined;
      mark();
      if (picked === undefined) showError(refusal());
      return true;
    },

    /** @param {Wire.Game} now */
    show(now) {
      game = now;
      // An undo can take away the newcomer who was picked.
      if (picked !== undefined && !game.players[picked]) [picked, typed] = [undefined, String(picked + 1)];
      const seats = [...game.players.keys()].filter((seat) => game.players[seat].presence === 'playing');
      const key = JSON.stringify(seats.map((seat) => [seat, playerName(game, seat)]));
      const columns = Math.ceil(seats.length / Math.ceil(seats.length / MOST_IN_A_ROW));
      if (key !== drawn) fill(set(node, { style: { '--columns': columns } }), seats.map(chip));
      drawn = key;
      mark();
    },
  };
}
