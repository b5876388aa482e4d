// The prizes of the tables and of the final, added up as they are typed, with prices proposed from a budget.

import { api } from '../../../core/commands.js';
import { fill, h } from '../../../core/dom.js';
import { loadMessages, t } from '../../../core/i18n.js';
import { throttled } from '../../../core/throttle.js';
import { button, field, textInput } from '../../../widgets/controls.js';
import { openFormDialog } from '../../../widgets/dialog.js';
import { hasEdits, submitButton } from '../../../widgets/form.js';
import { readAmount } from '../../../widgets/number-input.js';
import { ifEdited } from './details.js';
import { againstBudget, amountInField, moneyText } from './money.js';
import { createTierRows, prizeHead, prizeRow } from './prize-rows.js';

const PLACES = [1, 2, 3];
const SUM_GAP_MS = 200;

/** @param {import('../banquet.js').StepContext} context */
export async function openPlanner({ id, banquet, refresh }) {
  const { details } = banquet;
  await loadMessages('terms');
  const tiers = await createTierRows(banquet, details.items);
  const places = PLACES.map((place) =>
    prizeRow(`place-${place}`, t(`prize-place-${place}`), details.finalPrizes[place - 1], null),
  );
  const finalRows = h(
    'tbody',
    'final-prizes',
    places.map(({ node }) => node),
  );
  for (const { node } of places) node.append(h('td', { colspan: 2 }));
  const sums = tiers.rows.map(({ tier, node }) => {
    const [quantity, cost] = [h('td', { class: 'sum', id: `buy-${tier}` }), h('td', 'sum')];
    node.append(quantity, cost);
    return { tier, quantity, cost };
  });
  const budget = textInput({ id: 'budget', value: amountInField(details.budget), inputmode: 'decimal' });
  const currency = textInput({ id: 'currency', value: details.currency });
  const summary = h('div', { class: 'plan-summary', id: 'plan-summary', role: 'status' });
  const draft = () => ({ id, items: tiers.read(), finalPrizes: places.map(({ read }) => read()) });
  let latest = 0;

  /** @param {Wire.BanquetPlan} plan */
  function summaryOf({ tables, other, total }) {
    const sign = currency.value.trim();
    const balance = readAmount(budget) ? againstBudget(total, readAmount(budget), sign) : null;
    return [
      h('strong', {}, t('prepare-total', { total: moneyText(total, sign) })),
      balance && h('span', balance.isOver ? 'misfit' : 'adds-up', balance.text),
      h('small', 'fine', t('prepare-total-parts', { tables, other: moneyText(other, sign) })),
    ];
  }

  /** A number that is half typed has no sum; Save says what is wrong with it. */
  async function addUp() {
    const own = ++latest;
    const work = async () => {
      const plan = await api.planBanquet(draft());
      return { lines: plan.tables > 0 ? plan.list.lines : [], words: summaryOf(plan) };
    };
    const shown = await work().catch(() => null);
    if (own !== latest) return;
    for (const { tier, quantity, cost } of sums) {
      const line = shown?.lines.find((own) => own.tier === tier);
      fill(quantity, line?.quantity);
      fill(cost, line && Number(line.cost) > 0 && moneyText(line.cost, ''));
    }
    fill(summary, shown?.words);
  }

  async function propose() {
    if (!(Number(readAmount(budget)) > 0)) throw { code: 'budget-needed', input: budget };
    const { list } = await api.planBanquet({ ...draft(), budget: readAmount(budget) });
    if (Number(list.total) === 0) throw { code: 'budget-spent', input: budget };
    for (const { tier, price } of tiers.rows) {
      price.value = amountInField(list.lines.find((line) => line.tier === tier)?.price) ?? '';
    }
    await addUp();
  }

  async function submit() {
    const { items, finalPrizes } = draft();
    await api.editBanquet({
      id,
      items: hasEdits(tiers.node) ? items : undefined,
      finalPrizes: hasEdits(finalRows) ? finalPrizes : undefined,
      budget: ifEdited(budget) && readAmount(budget),
      currency: ifEdited(currency),
    });
    await refresh();
  }

  const table = h('table', 'list prize-rows', prizeHead([t('terms-to-buy'), t('prepare-cost')]), tiers.node, finalRows);
  const planRow = h(
    'div',
    'plan-row',
    field(t('prepare-currency'), currency),
    field(t('prepare-budget'), budget),
    button(t('prepare-propose'), propose, { id: 'propose' }),
    summary,
  );
  await addUp();
  const dialog = openFormDialog(
    { title: t('prepare-plan'), className: 'prepare-form planner', submit, blame: tiers.blame },
    h('div', 'dialog-scroll', table),
    h('div', { 'data-error-place': true }, planRow),
    h('div', 'actions', submitButton(t('save'), { id: 'save' })),
  );
  dialog.addEventListener('input', throttled(addUp, SUM_GAP_MS));
}
