// The title, the pool and each player's winnings. Only what changed is redrawn.

import { art, fill, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { playerName } from '../../widgets/names.js';
import { diceRow } from '../../widgets/pieces.js';
import { itemOf, prizeChips, tierName, total, under } from '../results/index.js';

/** With those who have left, there can be more seats than players. */
const SEATS_THAT_FIT = 12;

/**
 * @param {Wire.Game} game
 * @param {{ title: HTMLElement, length: HTMLElement }} odds Lines to show under the title and the pool.
 */
export function createScoreboard({ tiers: order, startPool }, odds) {
  const crown = h('section', { class: 'crown panel', 'aria-label': t('tier-zhuangyuan') });
  const tiers = order.map((tier) => h('li', { 'data-tier': tier }));
  const seats = h('ol');
  /** @type {WeakMap<Element, string>} */
  const drawn = new WeakMap();

  /**
   * @param {Element} node
   * @param {unknown} state
   * @param {() => import('../../core/dom.js').Children} draw
   */
  function update(node, state, draw) {
    const key = JSON.stringify(state);
    if (drawn.get(node) !== key) fill(node, draw());
    drawn.set(node, key);
  }

  return {
    crown,
    pool: h(
      'section',
      'pool panel',
      total(startPool) > 0 && [h('h2', 'label', t('table-pool')), h('ul', {}, tiers)],
      odds.length,
    ),
    players: h('section', { class: 'players', 'aria-label': t('table-players') }, seats),

    tierRow: (/** @type {string} */ tier) => tiers[order.findIndex((own) => own === tier)],
    seatRow: (/** @type {number} */ seat) => seats.children[seat],

    /**
     * @param {Wire.Game} game
     * @param {Set<number>} automatic Seats that the app throws for.
     */
    show(game, automatic) {
      crown.classList.toggle('vacant', !game.zhuangyuan);
      update(crown, [game.zhuangyuan], () => [...crownCard(game), odds.title]);
      order.forEach((tier, index) => {
        tiers[index].classList.toggle('sold-out', game.pool[tier] === 0);
        update(tiers[index], game.pool[tier], () => poolRow(game, tier));
      });
      if (seats.children.length !== game.players.length)
        fill(
          seats,
          game.players.map(() => h('li', 'panel')),
        );
      seats.classList.toggle('overflowing', game.players.length > SEATS_THAT_FIT);
      seats.classList.toggle('few', game.players.length <= 8);
      seats.querySelectorAll('li').forEach((row, seat) => {
        set(row, { 'aria-current': seat === game.turn && 'true' });
        if (seat === game.turn && game.players.length > SEATS_THAT_FIT) row.scrollIntoView({ block: 'nearest' });
        update(row, [game.players[seat], game.zhuangyuan?.seat === seat, automatic.has(seat)], () =>
          playerRow(game, seat, automatic.has(seat)),
        );
      });
    },
  };
}

/** @param {Wire.Game} game */
function crownCard(game) {
  const holder = game.zhuangyuan;
  const name = holder ? playerName(game, holder.seat) : t('title-vacant');
  return [
    art('hat'),
    h('h2', 'label', t('tier-zhuangyuan')),
    h('strong', { class: 'clip', title: name }, name),
    holder?.dice && diceRow(holder.dice),
    h(
      'p',
      'fine',
      holder
        ? t('table-to-beat', { level: under(game, 'level', holder.levelName ?? 'nothing') })
        : t('table-vacant-hint'),
    ),
  ];
}

/**
 * @param {Wire.Game} game
 * @param {Wire.Tier} tier
 */
function poolRow(game, tier) {
  const { pool, startPool } = game;
  const item = itemOf(game, tier);
  return [
    art('mooncake'),
    h('span', {}, tierName(game, tier)),
    item
      ? h('small', { class: 'clip fine', title: item }, item)
      : h('i', { class: 'meter', style: { '--share': pool[tier] / (startPool[tier] || 1) } }),
    h('b', {}, pool[tier]),
  ];
}

/**
 * @param {Wire.Game} game
 * @param {number} seat
 * @param {boolean} isAutomatic
 */
function playerRow(game, seat, isAutomatic) {
  const { prizes, presence } = game.players[seat];
  const name = playerName(game, seat);
  const holdsTitle = game.zhuangyuan?.seat === seat;
  return [
    h('span', 'seat-number', seat + 1),
    h(
      'span',
      'name',
      h('span', { class: 'clip', title: name }, name),
      holdsTitle && set(art('hat'), { alt: t('tier-zhuangyuan') }),
      presence !== 'playing' && h('small', 'tag away', t(`presence-${presence}`)),
      isAutomatic && h('small', 'tag', t('table-auto-tag')),
    ),
    prizeChips(prizes, game),
    h(
      'span',
      { class: 'total', role: 'img', 'aria-label': t('prize-count', { count: total(prizes) }) },
      art('mooncake'),
      total(prizes),
    ),
  ];
}
