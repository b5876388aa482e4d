// A prize list: an item, a count and a price for each tier, with a planner for the shopping.

import { api } from '../../core/api.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button, countInput, field, readCount, textInput, toolButton } from '../../widgets/controls.js';
import { confirmFirst, openDialog } from '../../widgets/dialog.js';
import { openPreview, TABLE_FORMATS } from '../../widgets/print.js';
import { tierName } from '../results/index.js';

/**
 * @param {Wire.RulesCard} card
 * @param {Wire.PrizeList | undefined} list None for a new one.
 * @param {(id: string | null) => unknown} onDone Given the saved list, or null if it was deleted.
 */
export function openPrizeEditor(card, list, onDone) {
  const name = textInput({
    id: 'list-name',
    value: list?.name ?? t('terms-list-default', { year: String(new Date().getFullYear()) }),
  });
  const [budget, tables] = [textInput({ id: 'budget', inputmode: 'decimal' }), countInput({ id: 'tables', value: 1 })];
  const sum = h('p', { class: 'label', role: 'status' });
  const rows = /** @type {Wire.Reward[]} */ (['zhuangyuan', ...card.tiers]).map((tier) => {
    const own = list?.items.find((item) => item.tier === tier);
    /** @param {string} what */
    const label = (what) => ({ 'aria-label': `${tierName(card, tier)}, ${what}` });
    return {
      tier,
      item: textInput({ value: own?.item, ...label(t('terms-item')) }),
      count: countInput({
        value: own?.count ?? (tier === 'zhuangyuan' ? 1 : card.pool[tier]),
        disabled: tier === 'zhuangyuan',
        ...label(t('terms-count')),
      }),
      price: textInput({ class: 'price', value: own?.price, inputmode: 'decimal', ...label(t('terms-price')) }),
      quantity: h('td', 'count'),
    };
  });
  const items = () =>
    rows.map(({ tier, item, count, price }) => ({
      tier,
      item: item.value,
      count: readCount(count),
      price: price.value,
    }));

  async function plan() {
    const { lines, total } = await api.planPrizes({
      items: items(),
      tables: readCount(tables),
      budget: budget.value.trim() || null,
    });
    for (const row of rows) {
      const line = lines.find(({ tier }) => tier === row.tier);
      if (line) row.price.value = line.price;
      fill(row.quantity, line?.quantity);
    }
    fill(sum, t('terms-plan-total', { total }));
  }

  /** @param {string | null} id */
  function finish(id) {
    dialog.close();
    return onDone(id);
  }

  async function remove() {
    if (list?.id && (await confirmFirst({ title: list.name, text: t('terms-delete-list'), action: t('delete') })))
      await api.deletePrizeList(list.id).then(() => finish(null));
  }

  const save = async () =>
    finish((await api.savePrizeList({ id: list?.id ?? null, name: name.value, items: items() })).id);
  const shop = () =>
    openPreview(
      { kind: 'shopping-list', id: { items: items(), tables: readCount(tables) } },
      t('terms-shopping'),
      TABLE_FORMATS,
    );
  const head = [t('terms-prizes'), t('terms-item'), t('terms-count'), t('terms-price'), t('terms-to-buy')].map((text) =>
    h('th', {}, text),
  );
  const body = rows.map((row) =>
    h(
      'tr',
      {},
      h('th', { scope: 'row' }, tierName(card, row.tier)),
      [row.item, row.count, row.price].map((input) => h('td', {}, input)),
      row.quantity,
    ),
  );
  const dialog = openDialog(
    { title: t('terms-list'), className: 'terms prize-editor' },
    h(
      'div',
      'dialog-scroll',
      field(t('terms-list-name'), name),
      h('table', 'list', h('thead', {}, h('tr', {}, head)), h('tbody', {}, body)),
      h(
        'div',
        'terms-row',
        field(t('terms-budget'), budget),
        field(t('terms-tables'), tables),
        button(t('terms-plan'), plan, { id: 'plan' }),
        sum,
      ),
    ),
    h(
      'div',
      'actions',
      list && toolButton('bin', t('delete'), remove),
      toolButton('print', t('terms-shopping'), shop, { id: 'shopping' }),
      button(t('save'), save, { id: 'save-list', class: 'button primary' }),
    ),
  );
}
