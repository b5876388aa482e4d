// What the host can change for one person.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button } from '../../widgets/controls.js';
import { playerName, shortName } from '../../widgets/names.js';
import { itemOf, tierMeaning, tierName } from '../results/index.js';

/** @typedef {import('./live-game.js').LiveGame} LiveGame */
/** @typedef {{ tier: Wire.Tier | null, choose: (tier: Wire.Tier | null) => unknown }} Passing */

/** @type {Wire.Presence[]} */
const PRESENCES = ['playing', 'sitting-out', 'left'];

/**
 * @param {LiveGame} live
 * @param {number} seat
 * @param {Passing} passing
 */
export function personPanel(live, seat, passing) {
  const game = live.game();
  const heading = h('h3', 'clip', playerName(game, seat));
  if (passing.tier) return [heading, ...receivers(live, seat, passing.tier, () => passing.choose(null))];
  const rows = game.tiers.filter((tier) => game.startPool[tier] > 0).map((tier) => prizeRow(live, seat, tier, passing));
  return [heading, rows.length > 0 && h('ul', 'host-prizes', rows), game.status === 'playing' && seating(live, seat)];
}

/** @type {(live: LiveGame, seat: number, tier: Wire.Tier, passing: Passing) => HTMLElement} */
function prizeRow(live, seat, tier, passing) {
  const game = live.game();
  const [won, left] = [game.players[seat].prizes[tier], game.pool[tier]];
  const words = { name: shortName(game, seat), tier: tierName(game, tier) };
  /** @type {(sign: string, action: 'give' | 'take-back', isPossible: boolean) => HTMLElement} */
  const step = (sign, action, isPossible) =>
    button(sign, () => live.act({ action, seat, tier }), {
      id: `${action}-${tier}`,
      class: 'button step',
      disabled: !isPossible,
      title: t(`host-${action}`, words),
      'aria-label': t(`host-${action}`, words),
    });
  return h(
    'li',
    { 'data-tier': tier },
    h('span', 'clip', words.tier, ' ', h('small', 'fine', itemOf(game, tier) || tierMeaning(game, tier))),
    h('small', 'fine', t('host-in-pool', { count: left })),
    step('−', 'take-back', won > 0),
    h('b', {}, won),
    step('+', 'give', left > 0),
    button(t('host-pass'), () => passing.choose(tier), { id: `pass-${tier}`, class: 'button quiet', disabled: !won }),
  );
}

/** @type {(live: LiveGame, seat: number, tier: Wire.Tier, back: () => unknown) => HTMLElement[]} */
function receivers(live, seat, tier, back) {
  const game = live.game();
  /** @param {number} to */
  const receiver = (to) =>
    button(h('span', 'clip', playerName(game, to)), () => live.act({ action: 'move', seat, to, tier }).then(back), {
      id: `pass-to-${to}`,
      title: playerName(game, to),
    });
  return [
    h('p', {}, t('host-pass-to', { tier: tierName(game, tier) })),
    h('div', 'host-receivers', [...game.players.keys()].filter((to) => to !== seat).map(receiver)),
    h('div', 'actions', button(t('cancel'), back, { id: 'pass-cancel' })),
  ];
}

/** @type {(id: string, label: import('../../core/dom.js').Children, isOn: boolean, choose: () => unknown) => HTMLElement} */
const option = (id, label, isOn, choose) =>
  button(label, () => (isOn ? undefined : choose()), { id, 'aria-pressed': String(isOn) });

/** @type {(live: LiveGame, seat: number) => HTMLElement} */
function seating(live, seat) {
  const player = live.game().players[seat];
  const presences = PRESENCES.map((presence) =>
    option(presence, t(`host-${presence}`), presence === player.presence, () =>
      live.act({ action: 'presence', seat, presence }),
    ),
  );
  const dice = [true, false].map((real) => {
    const id = real ? 'host-real-dice' : 'host-virtual-dice';
    return option(id, t(id), real === player.realDice, () =>
      live.run((game) => api.setDice({ gameId: game.id, real, seat })),
    );
  });
  return h('div', 'host-seating', h('div', 'host-options', presences), h('div', 'host-options', dice));
}
