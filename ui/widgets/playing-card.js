// Our own playing cards. Suits play no part in either game, so they have none.

import { art, h, set } from '../core/dom.js';

/**
 * @param {string} index What stands in the corner.
 * @param {string} [picture] From `art/`; without one, the index fills the card.
 * @param {string} [className]
 */
export function playingCard(index, picture, className = '') {
  return h(
    'span',
    `playing-card ${className}`,
    h('b', {}, index),
    picture ? art(picture, 'card-picture') : h('strong', { 'aria-hidden': 'true' }, index),
  );
}

export function cardBack() {
  return h('span', 'playing-card back');
}

/** @param {HTMLElement[]} cards Overlapping, with each corner showing. */
export function fan(cards) {
  return h(
    'span',
    'fan',
    cards.map((card) => h('span', {}, card)),
  );
}

/** @param {HTMLElement[]} cards As they are held in a hand. */
export function spread(cards) {
  return h(
    'div',
    'spread',
    cards.map((card, index) => set(card, { style: { '--tilt': index - (cards.length - 1) / 2 } })),
  );
}
