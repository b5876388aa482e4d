// Starting a card game: names, the game's own options, and its rules in brief.

import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { isTouch } from '../../core/pointer.js';
import { go } from '../../core/router.js';
import { select } from '../../widgets/controls.js';
import { form, hasEdits, submitButton } from '../../widgets/form.js';
import { scene } from '../../widgets/pieces.js';
import { createSeats, createSuggestions, whoSits } from '../seats/index.js';
import { sideTableBar } from '../shell/index.js';

/**
 * @typedef {object} CardSetUp
 * @property {Wire.CardKind} kind
 * @property {import('../seats/index.js').Seat[]} seats
 * @property {{ minPlayers: number, maxPlayers: number }} limits
 * @property {HTMLElement} picture
 * @property {HTMLElement} options
 * @property {import('../../widgets/form.js').FormSpec['blame']} blame
 * @property {(who: { players: string[], people: (string | null)[] }) => Promise<{ game: Wire.CardGame }>} begin
 */

/**
 * @param {CardSetUp} spec
 * @returns {import('../../core/router.js').Screen}
 */
export function openCardSetUp({ kind, seats: draft, limits, picture, options, blame, begin }) {
  const seats = createSeats(draft, limits);
  const known = createSuggestions(seats);
  const starter = submitButton(t('card-game-start'), { id: 'start', class: 'button primary large' });

  async function start() {
    const { game } = await begin(whoSits(draft));
    await go(`${kind}/${game.id}`);
  }

  // The names outlive the screen, and the options do not.
  const invitation = form(
    { className: 'invitation panel', submit: start, blame, isChanged: () => hasEdits(options) },
    h('h2', 'heading', t('card-game-who')),
    seats.node,
    known.node,
    limits.minPlayers < limits.maxPlayers && h('div', 'setup-tools', seats.add),
    options,
    h('div', 'setup-go', starter),
  );
  const main = h('main', {}, h('div', 'card-intro', picture, h('p', {}, t(`${kind}-how`))), invitation);
  return {
    node: h('div', 'screen card-setup', scene(), sideTableBar(t(`card-game-${kind}`)), main),
    shown() {
      // On a phone the keyboard would cover the rest of the form.
      if (!isTouch()) seats.focus();
      known.load();
    },
  };
}

/** @type {(usual: number[], chosen: number | null) => HTMLSelectElement} Its value is 0 for no timer. */
export function secondsChoice(usual, chosen) {
  const all = [...new Set([0, ...usual, chosen ?? 0])];
  /** @type {[string, string][]} */
  const options = all.map((count) => [String(count), count > 0 ? t('seconds', { count }) : t('switched-off')]);
  return select(options, String(chosen ?? 0), () => {}, { id: 'timer' });
}
