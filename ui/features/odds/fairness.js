// The stored dice against fair ones.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { barChart } from '../../widgets/bars.js';
import { percent } from '../../widgets/numbers.js';

const SUSPICIOUS = 0.01;
/** With a wider margin than this, only badly loaded dice would show. */
const SMALL_SAMPLE = 0.02;

/** Fills itself in later, as a long history takes a moment to read. */
export function fairness() {
  const node = h('div', { 'aria-busy': 'true' });
  api.fairness().then(({ virtualDice, realDice }) => {
    fill(
      node,
      verdict(t('odds-virtual'), virtualDice),
      verdict(t('odds-real'), realDice),
      h('p', 'fine', t('odds-fairness-note')),
    );
    node.removeAttribute('aria-busy');
  });
  return node;
}

/**
 * @param {string} name
 * @param {Wire.DiceTest} test
 */
function verdict(name, { faces, pValue, margin }) {
  const dice = faces.reduce((sum, count) => sum + count, 0);
  const heading = h('h3', 'label', t('odds-dice-count', { name, dice }));
  if (pValue === null || margin === null) return [heading, h('p', 'fine', t('odds-too-few'))];
  const bars = faces.map((count, index) => ({ name: String(index + 1), value: count, text: percent(count / dice, 1) }));
  const words = [
    t(pValue < SUSPICIOUS ? 'odds-uneven' : 'odds-even', { chance: percent(pValue) }),
    margin > SMALL_SAMPLE && t('odds-small-sample', { margin: (margin * 100).toFixed(1) }),
  ];
  return [
    heading,
    barChart({ label: name, bars, reference: dice / 6, nameRoom: 24, textRoom: 60 }),
    h('p', 'fine', words.filter(Boolean).join(' ')),
  ];
}
