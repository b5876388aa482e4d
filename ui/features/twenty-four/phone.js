// 24 points on a phone, which sees its own hand and no other.

import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { createBoard } from './board.js';
import { createHand } from './hand.js';

/** @typedef {Wire.PhoneView & { shown: { kind: 'twenty-four' } }} View */

/** Longer than the host's screen takes to start the clock or to move for the computer. */
const PATIENCE_MS = 4000;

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
  const [tries, waiting] = [h('p', 'tries fine'), h('p', { class: 'waiting-for-host', role: 'status' })];
  const node = h('div', 'phone-table', seating, h('div', 'on-the-table', board.seats, board.middle), hand.node);
  board.middle.append(tries, waiting);
  let [timer, awaited] = [0, ''];

  /** @param {Wire.TwentyFour} round */
  function showWaiting(round) {
    const { text, ms } = waitFor(round);
    if (awaited === `${round.game.revision} ${text}`) return;
    awaited = `${round.game.revision} ${text}`;
    clearTimeout(timer);
    fill(waiting, ms === 0 && text);
    if (ms > 0) timer = setTimeout(() => fill(waiting, text), ms);
  }

  return {
    node,
    title: t('card-game-twenty-four'),

    /** @param {View} view */
    show({ seat, shown: { round } }) {
      ({ game } = round);
      node.classList.toggle('over', round.turn === null);
      board.show(round, seat);
      hand.show(round, seat);
      fill(tries, round.turn !== null && t(round.openTries ? 'points-tries-open' : 'points-tries-private'));
      showWaiting(round);
    },
  };
}

/**
 * What only the host's screen can do next, and how long to wait before saying so.
 * @param {Wire.TwentyFour} round
 */
function waitFor({ game, turn, seats, seconds, msLeft }) {
  if (turn === null) return { text: '', ms: 0 };
  if (game.players[turn].computer) return { text: t('points-wait-computer'), ms: PATIENCE_MS };
  if (!seats[turn].onPhone) return { text: t('points-wait-player'), ms: 0 };
  return seconds !== null && msLeft === null ? { text: t('points-wait-clock'), ms: PATIENCE_MS } : { text: '', ms: 0 };
}
