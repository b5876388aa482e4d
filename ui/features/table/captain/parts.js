// What the parts of a captain's screen draw alike.

import { h, redraw } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { shortName } from '../../../widgets/names.js';
import { diceRow } from '../../../widgets/pieces.js';
import { callName, throwName } from '../../results/index.js';

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Leaves a node alone while what it shows is the same, so that no half-made press is lost.
 * @param {Element} node
 * @param {unknown} state
 * @param {() => import('../../../core/dom.js').Children} draw
 */
export function update(node, state, draw) {
  const key = JSON.stringify(state);
  if (drawn.get(node) !== key) redraw(node, draw());
  drawn.set(node, key);
}

/** @type {(ruleSet: { rules: string }, call: Wire.CaptainsCall) => string | HTMLElement} */
function callText(ruleSet, call) {
  if (call.call === 'attendance') return t(call.absent ? 'captain-no-show' : 'captain-has-come');
  if (call.call !== 'throw') return t(`captain-call-${call.call}`);
  if (Array.isArray(call.dice)) return diceRow(call.dice);
  if (call.dice === 'void') return t('throw-void');
  return call.dice === 'blank' ? t('level-nothing') : callName(ruleSet, call.dice);
}

/** @type {(ruleSet: { rules: string }, entry: import('./outbox.js').Entry) => HTMLElement} */
export function waitingRow(ruleSet, { call, name }) {
  return h(
    'li',
    'waiting',
    h('small', {}, t('captain-waiting-tag')),
    h('span', 'clip', name),
    h('b', {}, callText(ruleSet, call)),
  );
}

/** @type {(game: Wire.Game, outcome: Wire.Outcome, className?: string) => HTMLElement} */
export function throwRow(game, outcome, className = '') {
  const level = throwName(game, outcome);
  return h(
    'li',
    className,
    h('small', {}, outcome.number),
    h('span', 'clip', shortName(game, outcome.seat)),
    outcome.dice && diceRow(outcome.dice),
    h('b', {}, outcome.award === 'sold-out' ? t('table-log-sold-out', { level }) : level),
  );
}
