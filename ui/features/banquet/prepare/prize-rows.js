// The rows of a prize list: an item, a count and a price.

import { api } from '../../../core/commands.js';
import { h } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { textInput } from '../../../widgets/controls.js';
import { countInput, parseCount, readAmount, readCount } from '../../../widgets/number-input.js';
import { tierName } from '../../results/index.js';
import { amountInField } from './money.js';

/** @param {string[]} [more] Further columns. */
export function prizeHead(more = []) {
  const columns = [t('terms-prizes'), t('terms-item'), t('terms-count'), t('terms-price'), ...more];
  return h(
    'thead',
    {},
    h(
      'tr',
      {},
      columns.map((text) => h('th', {}, text)),
    ),
  );
}

/**
 * @param {string} key For the ids of its fields.
 * @param {string} name
 * @param {{ item: string, price: string } | undefined} present
 * @param {HTMLInputElement | null} count
 */
export function prizeRow(key, name, present, count) {
  const item = textInput({ id: `item-${key}`, value: present?.item, 'aria-label': `${name}, ${t('terms-item')}` });
  const price = textInput({
    id: `price-${key}`,
    class: 'price',
    value: amountInField(present?.price),
    inputmode: 'decimal',
    'aria-label': `${name}, ${t('terms-price')}`,
  });
  const cells = [item, count, price].map((input) => h('td', {}, input));
  const node = h('tr', {}, h('th', { scope: 'row' }, name), cells);
  return { node, price, read: () => ({ item: item.value, price: readAmount(price) }) };
}

/**
 * A row for each tier that the banquet's rules have. Once play has started, the counts are fixed.
 * @param {Wire.Banquet} banquet
 * @param {Wire.Items | null} items
 */
export async function createTierRows({ details: { terms }, started }, items) {
  const [card, { pool, takesPrizes }] = await Promise.all([
    api.rulesCard({ rules: terms.rules }),
    api.tableTerms(terms),
  ]);
  /** @type {Wire.Reward[]} */
  const tiers = ['zhuangyuan', ...(takesPrizes ? card.tiers : [])];
  const rows = tiers.map((tier) => {
    const [name, present] = [tierName(card, tier), items?.find((item) => item.tier === tier)];
    const count = countInput({
      id: `count-${tier}`,
      value: tier === 'zhuangyuan' ? 1 : (present?.count ?? pool[tier]),
      disabled: started || tier === 'zhuangyuan',
      'aria-label': `${name}, ${t('terms-count')}`,
    });
    return { tier, count, ...prizeRow(tier, name, present, count) };
  });
  return {
    rows,
    node: h(
      'tbody',
      {},
      rows.map(({ node }) => node),
    ),
    /** @returns {Wire.PrizeItem[]} */
    read: () => rows.map(({ tier, count, read }) => ({ tier, count: readCount(count), ...read() })),
    /** @param {Wire.AppError} error */
    blame(error) {
      const counts = rows.map(({ count }) => count).filter(({ disabled }) => !disabled);
      if (error.code === 'pool-too-large') return counts.find(({ value }) => parseCount(value) === error.found);
      return error.code === 'empty-pool' && counts[0];
    },
  };
}
