// A prize list: an item, a count and a price for each tier, with a planner for the shopping.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { isComposing } from '../../core/keys.js';
import { isTouch } from '../../core/pointer.js';
import { button, field, textInput, toolButton } from '../../widgets/controls.js';
import { confirmFirst, openFormDialog } from '../../widgets/dialog.js';
import { submitButton } from '../../widgets/form.js';
import { countInput, parseCount, readAmount, readCount } from '../../widgets/number-input.js';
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
    /** @param {string} what On a phone the headings scroll out of sight. */
    const label = (what) => ({ 'aria-label': `${tierName(card, tier)}, ${what}`, placeholder: isTouch() && what });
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
      price: readAmount(price),
    }));

  const query = () => ({
    items: items(),
    tables: readCount(tables),
    budget: readAmount(budget) || null,
    rules: card.rules,
  });

  async function plan() {
    const { lines, total } = await api.planPrizes(query());
    for (const row of rows) {
      const line = lines.find(({ tier }) => tier === row.tier);
      if (line) row.price.value = line.price;
      fill(row.quantity, line?.quantity);
    }
    fill(sum, t('terms-plan-total', { total }));
  }

  async function remove() {
    const id = list?.id;
    if (!id || !(await confirmFirst({ title: list.name, text: t('terms-delete-list'), action: t('delete') }))) return;
    await api.deletePrizeList({ id });
    finish(null);
  }

  async function save() {
    if (readAmount(budget)) await plan();
    const saved = await api.savePrizeList({
      id: list?.id ?? null,
      name: name.value,
      items: items(),
      rules: card.rules,
    });
    finish(saved.id);
  }

  /** @param {string | null} id It is stored by now, so what follows is no failure of this form. */
  function finish(id) {
    dialog.close();
    onDone(id);
  }

  /** @param {Wire.AppError} error */
  function blame(error) {
    if (error.code === 'empty-name') return name;
    if (error.code === 'table-count') return tables;
    const counts = rows.filter(({ count }) => !count.disabled).map(({ count }) => count);
    if (error.code === 'pool-too-large') return counts.find(({ value }) => parseCount(value) === error.found);
    return error.code === 'empty-pool' && counts[0];
  }

  async function shop() {
    await plan();
    await openPreview({ kind: 'shopping-list', id: query() }, t('terms-shopping'), TABLE_FORMATS);
  }
  const planButton = button(t('terms-plan'), plan, { id: 'plan' });
  /** @param {KeyboardEvent} event Enter in the planner's own fields works the plan out, and saves nothing yet. */
  function planOnEnter(event) {
    if (event.key !== 'Enter' || isComposing(event)) return;
    event.preventDefault();
    planButton.click();
  }
  for (const input of [budget, tables]) input.addEventListener('keydown', planOnEnter);

  function forgetPlan() {
    for (const output of [sum, ...rows.map(({ quantity }) => quantity)]) fill(output);
  }
  for (const input of [budget, tables, ...rows.flatMap(({ count, price }) => [count, price])]) {
    input.addEventListener('input', forgetPlan);
  }
  // A budget sets every price, so a price typed after it takes over from it.
  for (const { price } of rows) price.addEventListener('input', () => (budget.value = ''));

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
  const dialog = openFormDialog(
    { title: t('terms-list'), className: 'terms prize-editor', submit: save, blame },
    h(
      'div',
      'dialog-scroll',
      field(t('terms-list-name'), name),
      h('table', 'list', h('thead', {}, h('tr', {}, head)), h('tbody', {}, body)),
      h('div', 'terms-row', field(t('terms-budget'), budget), field(t('terms-tables'), tables), planButton, sum),
    ),
    h(
      'div',
      'actions',
      list && toolButton('bin', t('delete'), remove),
      toolButton('print', t('terms-shopping'), shop, { id: 'shopping' }),
      submitButton(t('save'), { id: 'save-list' }),
    ),
  );
  if (!list) name.select();
}
