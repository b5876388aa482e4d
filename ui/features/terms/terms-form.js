// Choosing a table's rules, ending and prizes. The backend says which fields apply.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { choice, field, select, toolButton } from '../../widgets/controls.js';
import { openFormDialog } from '../../widgets/dialog.js';
import { hasEdits, submitButton } from '../../widgets/form.js';
import { countInput, parseCount, readCount } from '../../widgets/number-input.js';
import { tierName } from '../results/index.js';
import { openPrizeEditor } from './prize-editor.js';

/**
 * @param {Wire.TermsDraft} first
 * @param {(terms: Wire.TermsDraft) => Promise<unknown>} save
 */
export async function openTermsForm(first, save) {
  const body = h('div', 'dialog-scroll');
  let draft = first;
  /** @type {() => Wire.TermsDraft} The draft, with what is typed in the fields that are showing. */
  let read;

  /** @param {Wire.TermsDraft} changes */
  async function change(changes) {
    const focused = document.activeElement instanceof HTMLInputElement ? document.activeElement.value : '';
    draft = { ...draft, ...changes };
    await draw(read());
    body
      .querySelectorAll('input')
      .forEach((input) => input.type === 'radio' && input.value === focused && input.focus());
  }

  /** @param {Wire.TermsDraft} wanted */
  async function draw(wanted) {
    const [{ terms, pool, takesLaps, takesPrizes }, card, lists] = await Promise.all([
      api.tableTerms(wanted),
      api.rulesCard({ rules: wanted.rules }),
      api.prizeLists(),
    ]);
    draft = terms;
    const laps = countInput({ id: 'laps', value: terms.laps });
    const counts = card.tiers.map((tier) => countInput({ value: pool[tier], 'data-tier': tier }));
    read = () => {
      const typed = Object.fromEntries(card.tiers.map((tier, index) => [tier, readCount(counts[index])]));
      const isRetyped = card.tiers.some((tier) => typed[tier] !== pool[tier]);
      return { ...draft, laps: readCount(laps) || null, pool: isRetyped ? { ...pool, ...typed } : draft.pool };
    };
    const countFields = card.tiers.map((tier, index) => field(tierName(card, tier), counts[index]));
    fill(
      body,
      choices(card, terms.ending),
      takesLaps && field(t('laps-cap'), laps),
      takesPrizes && [listChoice(card, lists), !terms.prizeListId && h('div', 'terms-row', countFields)],
    );
  }

  /** @type {(card: Wire.RulesCard, ending?: string | null) => HTMLElement[]} */
  function choices(card, ending) {
    return [
      choice({
        name: 'rules',
        label: t('rules'),
        options: card.ruleSets.map((name) => [name, t(`rules-${name}`)]),
        value: card.rules,
        onchange: (rules) => change({ rules }),
      }),
      h('p', 'fine', t(`terms-example-${card.rules}`)),
      choice({
        name: 'ending',
        label: t('terms-ending'),
        options: card.endings.map(([name]) => [name, t(`ending-${name}`)]),
        value: ending,
        onchange: (name) => change({ ending: name }),
      }),
      h('p', 'fine', t(`ending-${ending}.text`)),
    ];
  }

  /** @type {(card: Wire.RulesCard, lists: Wire.PrizeList[]) => HTMLElement} */
  function listChoice(card, lists) {
    const list = lists.find(({ id }) => id === draft.prizeListId);
    /** @param {string | null} id */
    const choose = (id) => change({ prizeListId: id || null });
    /** @type {[string, string][]} */
    const options = lists.map(({ id, name }) => [id ?? '', name]);
    return h(
      'div',
      'terms-row',
      field(t('terms-prizes'), select([['', t('terms-mooncakes')], ...options], list?.id ?? '', choose, {})),
      list && toolButton('edit', t('terms-edit-list'), () => openPrizeEditor(card, list, choose)),
      toolButton('plus', t('terms-new-list'), () => openPrizeEditor(card, undefined, choose), { id: 'new-list' }),
    );
  }

  /** @param {Wire.AppError} error */
  function blame(error) {
    if (error.code === 'bad-laps') return body.querySelector('#laps');
    const counts = [...body.querySelectorAll('input')].filter(({ dataset }) => dataset.tier);
    if (error.code === 'pool-too-large') return counts.find((input) => parseCount(input.value) === error.found);
    return error.code === 'empty-pool' ? counts[0] : null;
  }

  await draw(first);
  openFormDialog(
    {
      title: t('terms-title'),
      className: 'terms',
      submit: () => save(read()),
      blame,
      isChanged: () => JSON.stringify(draft) !== JSON.stringify(first) || hasEdits(body),
    },
    body,
    h('div', 'actions', submitButton(t('save'), { id: 'save-terms' })),
  );
}
