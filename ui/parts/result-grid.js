// Typing in a result from paper: prizes by tier for each player, the title holder and their dice.

import { h } from '../core/dom.js';
import { t } from '../core/i18n.js';
import { countInput, field, readCount, textInput } from './controls.js';
import { TIERS } from './words.js';

export function createResultGrid() {
  /** @type {{ counts: HTMLInputElement[], holds: HTMLInputElement }[]} */
  const rows = [];
  const body = h('tbody');
  const vacant = h('input', { type: 'radio', name: 'holder', checked: true });
  const dice = textInput({ id: 'title-dice', placeholder: '444426' });
  const columns = [...TIERS.map((tier) => t(`tier-${tier}`)), t('tier-zhuangyuan')];
  const head = h(
    'tr',
    {},
    h('th', {}, t('player')),
    columns.map((name) => h('th', 'count', name)),
  );
  return {
    node: h(
      'div',
      'result-grid',
      h('table', 'list', h('thead', {}, head), body),
      h('div', 'actions', field(t('result-dice'), dice), h('label', {}, vacant, ' ', t('title-is-vacant'))),
    ),

    /**
     * @param {import('../core/dom.js').Child} name
     * @param {string} label The player, for screen readers.
     */
    addRow(name, label) {
      const counts = TIERS.map((tier) =>
        countInput({ 'data-tier': tier, 'aria-label': `${label}, ${t(`tier-${tier}`)}` }),
      );
      const holds = h('input', { type: 'radio', name: 'holder', 'aria-label': `${label}, ${t('tier-zhuangyuan')}` });
      rows.push({ counts, holds });
      body.append(
        h(
          'tr',
          {},
          h('td', {}, name),
          [...counts, holds].map((input) => h('td', 'count', input)),
        ),
      );
    },

    read() {
      const holder = rows.findIndex(({ holds }) => holds.checked);
      const prizes = rows.map(
        ({ counts }) =>
          /** @type {Wire.Prizes} */ (Object.fromEntries(TIERS.map((tier, index) => [tier, readCount(counts[index])]))),
      );
      return { prizes, holder: holder < 0 ? null : holder, dice: dice.value };
    },
  };
}
