// The referee's large buttons: what a throw won, with how many of each prize are left.

import { art, fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button, keyCap } from '../../widgets/controls.js';
import { isContest, tierMeaning, tierName } from '../results/index.js';

/** On a keyboard 一秀 to 四进 stand under 1 to 4. */
export const CALL_KEYS = new Map([
  ['q', 'yixiu'],
  ['w', 'erju'],
  ['e', 'sanhong'],
  ['r', 'sijin'],
  ['t', 'duitang'],
  ['y', 'sijin+yixiu'],
  ['u', 'sijin+erju'],
]);

const tiersOf = (/** @type {string} */ call) => /** @type {Wire.Tier[]} */ (call.split('+'));

/** @type {(game: Wire.Game, call: string) => string} By its prizes, which some rule sets name apart from the throw. */
export function callLabel(game, call) {
  const [level, extra] = tiersOf(call).map((tier) => tierName(game, tier));
  return extra ? t('throw-carried', { level, extra }) : level;
}

/** @type {(game: Wire.Game) => string[]} A contest has no prizes to call. */
export const offeredCalls = (game) => (isContest(game) ? [] : game.calls);

/** @type {(game: Wire.Game, tier: Wire.Reward) => HTMLElement[]} */
const named = (game, tier) => [h('b', {}, tierName(game, tier)), h('small', {}, tierMeaning(game, tier))];

/** @type {(game: Wire.Game, call: string) => import('../../core/dom.js').Child[]} */
function face(game, call) {
  const [tier, carried] = tiersOf(call);
  if (carried) return [h('b', {}, callLabel(game, call))];
  const left = { class: 'left', role: 'img', 'aria-label': t('pad-left', { count: game.pool[tier] }) };
  return [...named(game, tier), h('span', left, art('mooncake'), game.pool[tier])];
}

/** @param {{ call: (dice: string) => unknown, askForFaces: () => unknown }} actions */
export function createCalls({ call, askForFaces }) {
  const nothing = button([], () => call('blank'), { id: 'blank', class: 'call nothing' });
  const title = button([], askForFaces, { id: 'title-faces', class: 'call title' });
  const prizes = [...CALL_KEYS].map(([key, name]) => ({
    key,
    name,
    node: button([], () => call(name), { class: 'call', 'data-call': name }),
  }));
  const nodes = (/** @type {number} */ tiers) =>
    prizes.filter(({ name }) => tiersOf(name).length === tiers).map(({ node }) => node);
  const carried = h('div', 'carried', nodes(2));

  return {
    rows: [h('div', 'calls', nothing, nodes(1), title), carried],

    /** @param {Wire.Game} game */
    show(game) {
      const offered = offeredCalls(game);
      fill(nothing, h('b', {}, t('level-nothing')), keyCap('0'));
      fill(title, named(game, 'zhuangyuan'), art('hat'), keyCap('Z'));
      for (const { key, name, node } of prizes) {
        node.hidden = !offered.includes(name);
        // It can still be thrown, so it can still be pressed.
        const isSoldOut = tiersOf(name).every((tier) => game.pool[tier] === 0);
        node.classList.toggle('sold-out', isSoldOut);
        fill(node, face(game, name), keyCap(key.toUpperCase()));
      }
      carried.hidden = nodes(2).every((node) => node.hidden);
    },
  };
}
