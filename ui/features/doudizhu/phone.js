// Following a Dou Dizhu hand, and entering one's own calls and plays.

import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { createCountdown } from '../../widgets/countdown.js';
import { createCalls } from './calls.js';
import { createFelt } from './felt.js';
import { callSeconds, promptText } from './words.js';

/** @typedef {Wire.PhoneView & { shown: { kind: 'doudizhu' } }} View */

/** @param {View['shown']} shown */
export const standing = ({ sheet }) => ({ game: sheet.game, isOver: false });

/**
 * @param {View} first
 * @param {import('../phone/index.js').Send} send
 * @param {HTMLElement} seating
 * @returns {Promise<import('../phone/index.js').PhoneScreen>}
 */
export async function create(first, send, seating) {
  let { game } = first.shown.sheet;
  let timed = -1;
  const [felt, clock, prompt] = [createFelt(), createCountdown(), h('h2', { class: 'prompt', 'aria-live': 'polite' })];
  const calls = createCalls(
    {
      act: (action) => send(game, { do: 'doudizhu', action }),
      read: (cards) => send(game, { do: 'check-cards', cards }),
    },
    { isForOneSeat: true },
  );
  const waiting = h('p', 'waiting-for-host', t('doudizhu-wait'));
  const table = h('div', 'on-the-table', felt.seats, felt.stakes, prompt, clock.node, waiting);
  return {
    node: h('div', 'phone-table', seating, table, calls.node),
    title: t('card-game-doudizhu'),

    /** @param {View} view */
    show({ seat, shown: { sheet } }) {
      ({ game } = sheet);
      felt.show(sheet, seat);
      waiting.hidden = sheet.offers.some((offer) => offer.seat !== null);
      fill(prompt, promptText(sheet));
      calls.show(sheet, (offer) => seat !== null && offer.seat === seat);
      if (timed !== game.revision) clock.run(callSeconds(sheet));
      timed = game.revision;
    },
  };
}
