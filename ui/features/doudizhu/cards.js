// Dou Dizhu's ranks as cards.

import { art, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { playingCard, spread } from '../../widgets/playing-card.js';

export const [SMALL_JOKER, BIG_JOKER] = [16, 17];
const PICTURE_RANKS = ['J', 'Q', 'K', 'A', '2'];

/** @param {Wire.CardRank} rank */
export function rankName(rank) {
  if (rank >= SMALL_JOKER) return rank === BIG_JOKER ? t('joker-big') : t('joker-small');
  return PICTURE_RANKS[rank - 11] ?? String(rank);
}

/** @type {(rank: Wire.CardRank, wild?: Wire.CardRank | null) => HTMLElement} */
export function rankCard(rank, wild) {
  if (rank === BIG_JOKER) return playingCard(t('joker-big.index'), 'lantern', 'joker red');
  if (rank === SMALL_JOKER) return playingCard(t('joker-small.index'), 'rabbit', 'joker');
  return playingCard(rankName(rank), rank > 10 ? 'mooncake' : 'blossom', rank === wild ? 'wild' : '');
}

export function doudizhuPicture() {
  return h(
    'div',
    'doudizhu-picture',
    art('landlord'),
    spread([13, 14, 15, SMALL_JOKER, BIG_JOKER].map((rank) => rankCard(rank))),
  );
}
