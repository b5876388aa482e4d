// The title, the pool and each player's winnings. Only what changed is redrawn.

import { art, fill, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button } from '../../widgets/controls.js';
import { hasNamesake, playerName } from '../../widgets/names.js';
import { prizeChips, rankedThrow, standings, tierName, total } from '../results/index.js';
import { crownCard, poolRow } from './pool.js';

/** @param {number} seats With those who have left, there can be more of them than players. */
function density(seats) {
  if (seats <= 8) return 'few';
  if (seats <= 12) return 'usual';
  if (seats <= 16) return 'many';
  return seats <= 20 ? 'packed' : 'packed overflowing';
}

/**
 * @param {Wire.Game} game
 * @param {{ title: HTMLElement, length: HTMLElement, toggle: HTMLElement }} odds Lines for under the title and the pool, and their switch.
 * @param {{ onSeat: (seat: number) => unknown }} presses
 */
export function createScoreboard({ tiers: order, startPool, ranking }, odds, { onSeat }) {
  const crown = h('section', { class: 'crown panel', 'aria-label': t('tier-zhuangyuan') });
  const tiers = order.map((tier) => h('li', { 'data-tier': tier }));
  const seats = h('ol');
  /** @type {HTMLElement[]} By seat, which in a ranked game is not the order on the screen. */
  let rows = [];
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
      { class: 'pool panel', hidden: Boolean(ranking) },
      h('header', {}, total(startPool) > 0 && h('h2', 'label', t('board-pool')), odds.toggle),
      total(startPool) > 0 && h('ul', {}, tiers),
      odds.length,
    ),
    players: h('section', { class: 'players', 'aria-label': t('board-players') }, seats),

    tierRow: (/** @type {string} */ tier) => tiers[order.findIndex((own) => own === tier)],
    seatRow: (/** @type {number} */ seat) => rows[seat],

    /**
     * @param {Wire.Game} game
     * @param {Set<number>} automatic Seats that the app throws for.
     */
    show(game, automatic) {
      crown.classList.toggle('vacant', !game.zhuangyuan);
      update(crown, [game.zhuangyuan, game.leader, game.needsFaces, game.status], () => [
        ...crownCard(game),
        odds.title,
      ]);
      order.forEach((tier, index) => {
        tiers[index].classList.toggle('sold-out', game.pool[tier] === 0);
        update(tiers[index], game.pool[tier], () => poolRow(game, tier));
      });
      rows = game.players.map((_, seat) => rows[seat] ?? h('li', 'panel'));
      const places = standings(game);
      const sorted = places.map(({ seat }) => rows[seat]);
      if (seats.children.length !== rows.length || sorted.some((row, index) => seats.children[index] !== row))
        fill(seats, sorted);
      seats.className = `${density(rows.length)} ${ranking ? 'ranked' : ''}`;
      places.forEach((standing) => {
        const { seat } = standing;
        const row = rows[seat];
        set(row, { 'aria-current': seat === game.turn && 'true', 'data-namesake': hasNamesake(game, seat) });
        if (seat === game.turn && seats.matches('.overflowing')) row.scrollIntoView({ block: 'nearest' });
        const state = [game.players[seat], playerName(game, seat), game.zhuangyuan?.seat === seat, automatic.has(seat)];
        update(row, [state, standing], () => [
          ...playerRow(game, standing, automatic.has(seat)),
          correctButton(game, seat, () => onSeat(seat)),
        ]);
      });
    },
  };
}

/**
 * @param {Wire.Game} game
 * @param {ReturnType<typeof standings>[number]} standing
 * @param {boolean} isAutomatic
 */
function playerRow(game, { seat, place, throws }, isAutomatic) {
  const { prizes, presence, skipsNext } = game.players[seat];
  const name = playerName(game, seat);
  const holdsTitle = game.zhuangyuan?.seat === seat;
  return [
    h('span', 'seat-number', game.ranking ? (place ?? '–') : seat + 1),
    h(
      'span',
      'name',
      h('span', 'clip', name),
      holdsTitle && set(art('hat'), { alt: t('tier-zhuangyuan') }),
      presence !== 'playing' && h('small', 'tag away', t(`board-${presence}`)),
      skipsNext && presence === 'playing' && h('small', 'tag away skips', t('board-skips')),
      isAutomatic && h('small', 'tag', t('board-auto')),
    ),
    game.ranking ? h('span', 'ranked-throws', throws.map(rankedThrow)) : prizeChips(prizes, game),
    game.ranking && h('span', 'total', thrownText(game, throws)),
    total(game.startPool) > 0 &&
      h(
        'span',
        { class: 'total', role: 'img', 'aria-label': t('prize-count', { count: total(prizes) }) },
        art('mooncake'),
        total(prizes),
      ),
  ];
}

/** @type {(game: Wire.Game, throws: { isTieOff: boolean }[]) => string} Such as 2/3, or 3/3+1 after a tie-off. */
function thrownText({ laps }, throws) {
  const tieOffs = throws.filter(({ isTieOff }) => isTieOff).length;
  return `${throws.length - tieOffs}/${laps}${tieOffs > 0 ? `+${tieOffs}` : ''}`;
}

/**
 * It lies over the whole row. Its tooltip has what a crowded row leaves out.
 * @param {Wire.Game} game
 * @param {number} seat
 * @param {() => unknown} correct
 */
function correctButton(game, seat, correct) {
  const [name, { prizes }] = [playerName(game, seat), game.players[seat]];
  const won = game.tiers.filter((tier) => prizes[tier] > 0).map((tier) => `${tierName(game, tier)} ${prizes[tier]}`);
  return button(null, correct, {
    id: `correct-${seat}`,
    class: 'correct',
    title: [name, ...won].join(' · '),
    'aria-label': t('board-correct', { name }),
  });
}
