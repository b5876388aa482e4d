// Starting a card game: names, the game's own options, and its rules in brief.

import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { go } from '../../core/router.js';
import { select, startButton } from '../../widgets/controls.js';
import { scene } from '../../widgets/pieces.js';
import { createSeats, createSuggestions } from '../seats/index.js';
import { sideTableBar } from '../shell/index.js';

/**
 * @typedef {object} CardSetUp
 * @property {Wire.CardKind} kind
 * @property {import('../seats/index.js').Seat[]} seats
 * @property {{ minPlayers: number, maxPlayers: number }} limits
 * @property {HTMLElement} picture
 * @property {HTMLElement} options
 * @property {(who: { players: string[], people: (string | null)[] }) => Promise<{ game: Wire.CardGame }>} begin
 */

/**
 * @param {CardSetUp} spec
 * @returns {import('../../core/router.js').Screen}
 */
export function openCardSetUp({ kind, seats: draft, limits, picture, options, begin }) {
  const seats = createSeats(draft, limits, () => starter.click());
  const known = createSuggestions(seats);
  const starter = startButton(t('card-game-start'), start);

  async function start() {
    const { game } = await begin({
      players: draft.map(({ name }) => name),
      people: draft.map(({ personId }) => personId),
    });
    await go(`${kind}/${game.id}`);
  }

  const form = h(
    'section',
    'invitation panel',
    h('h2', 'heading', t('card-game-who')),
    seats.node,
    known.node,
    limits.minPlayers < limits.maxPlayers && h('div', 'setup-tools', seats.tools[0]),
    options,
    h('div', 'setup-go', starter),
  );
  const main = h('main', {}, h('div', 'card-intro', picture, h('p', {}, t(`${kind}-how`))), form);
  return {
    node: h('div', 'screen card-setup', scene(), sideTableBar(t(`card-game-${kind}`)), main),
    shown() {
      seats.focus();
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
