// The scoreboard's account of what there is to win: the title, and each tier's prizes.

import { art, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { playerName, shorten } from '../../widgets/names.js';
import { diceRow } from '../../widgets/pieces.js';
import { decidingThrowName, itemOf, tierMeaning, tierName, titleThrowName } from '../results/index.js';

/** A longer name is set smaller on a television. */
const ROOMY_LETTERS = 8;

/** @param {Wire.Game} game */
function crownRemark(game) {
  const holder = game.zhuangyuan;
  if (game.ranking && !holder && !game.leader) return t('board-ranked-hint');
  if (game.leader)
    return t(game.ranking ? 'board-to-beat' : 'board-leads', { level: decidingThrowName(game, game.leader) });
  if (!holder) return game.needsFaces ? t('board-best-takes-it') : t('board-vacant-hint');
  const level = titleThrowName(game, holder);
  if (holder.unbeatable) return t('board-unbeatable', { level });
  return game.status === 'playing' ? t('board-to-beat', { level }) : level;
}

/** @param {Wire.Game} game */
export function crownCard(game) {
  const holder = game.zhuangyuan ?? game.leader;
  const name = holder ? playerName(game, holder.seat) : t('title-vacant');
  return [
    art('hat'),
    game.ranking && game.turn !== null
      ? h('h2', 'label', t('board-in-the-lead'))
      : h('h2', 'label', tierName(game, 'zhuangyuan'), ' ', h('small', {}, tierMeaning(game, 'zhuangyuan'))),
    h('strong', { class: shorten(name, ROOMY_LETTERS) === name ? 'clip' : 'clip long', title: name }, name),
    holder?.dice && diceRow(holder.dice),
    h('p', 'fine', crownRemark(game)),
  ];
}

/**
 * @param {Wire.Game} game
 * @param {Wire.Tier} tier
 */
export function poolRow(game, tier) {
  const { pool, startPool } = game;
  const [item, meaning] = [itemOf(game, tier), tierMeaning(game, tier)];
  return [
    art('mooncake'),
    h('span', 'tier', tierName(game, tier)),
    h('i', { class: 'meter', style: { '--share': pool[tier] / (startPool[tier] || 1) } }),
    h('b', {}, pool[tier]),
    (item || meaning) &&
      h(
        'small',
        { class: 'about-tier clip', title: item },
        item && h('span', 'item', item),
        h('span', 'meaning', meaning),
      ),
  ];
}
