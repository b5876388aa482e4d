// 24 points on a phone, which sees its own hand and no other.

import { h } from '../core/dom.js';
import { t } from '../core/i18n.js';
import { createBoard } from '../screens/twenty-four/board.js';
import { createHand } from '../screens/twenty-four/hand.js';

/** @typedef {Wire.PhoneView & { shown: { kind: 'twenty-four' } }} View */

/**
 * @param {View} first
 * @param {import('./link.js').Send} send
 * @param {HTMLElement} seating
 * @returns {Promise<import('./main.js').PhoneScreen>}
 */
export async function create(first, send, seating) {
  let { game } = first.shown.round;
  const board = createBoard(first.shown.round);
  const hand = createHand({
    act: (action) => send(game, { do: 'twenty-four', action }),
    hint: () => send(game, { do: 'hint' }),
  });
  return {
    node: h('div', 'phone-table', seating, board.seats, board.middle, hand.node),
    title: t('card-game-twenty-four'),

    /** @param {View} view */
    show({ seat, shown: { round } }) {
      ({ game } = round);
      board.show(round);
      hand.show(round, seat);
    },
  };
}
