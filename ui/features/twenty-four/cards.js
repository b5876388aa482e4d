import { playingCard, spread } from '../../widgets/playing-card.js';

/** @param {number} number */
export function numberCard(number) {
  return playingCard(String(number), undefined, 'numeral');
}

export function pointsPicture() {
  return spread([3, 8, 3, 8].map(numberCard));
}
