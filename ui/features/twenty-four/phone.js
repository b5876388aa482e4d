// 24 points on a phone, which sees its own hand and no other.

import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { createBoard } from './board.js';
import { createHand } from './hand.js';

/** @typedef {Wire.PhoneView & { shown: { kind: 'twenty-four' } }} View */

/** @param {View['shown']} shown */
export const standing = ({ round }) => ({ game: round.game, isOver: round.turn === null });

/**
 * @param {View} first
 * @param {import('../phone/index.js').Send} send
 * @param {HTMLElement} seating
 * @returns {Promise<import('../phone/index.js').PhoneScreen>}
 */
export async function create(first, send, seating) {
  let { game } = first.shown.round;
  const board = createBoard(first.shown.round);
  const hand = createHand({
    act: (action) => send(game, { do: 'twenty-four', action }, { once: action.action !== 'move' }),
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
