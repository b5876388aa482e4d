// The prizes of a table: mooncakes by count, or a prize list.

import { api } from '../../core/commands.js';
import { fill, h, redraw } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { field, select, toolButton } from '../../widgets/controls.js';
import { countInput, parseCount, readCount } from '../../widgets/number-input.js';
import { tierName } from '../results/index.js';
import { openPrizeEditor } from './prize-editor.js';

/**
 * @param {Wire.TermsDraft} first
 * @param {Wire.RulesCard} card
 * @param {{ unlisted?: string, onChange: () => unknown, onListsChanged?: () => unknown }} setUp
 */
export function createPrizeChoice(first, card, { unlisted = t('terms-mooncakes'), onChange, onListsChanged }) {
  let listId = first.prizeListId ?? null;
  // One field for each rank, so that a count stays with its rank when the rules change.
  const counts = card.tiers.map((tier) => countInput({ value: (first.pool ?? card.pool)[tier] }));
  const fields = counts.map((input) => field('', input));
  const [listRow, countRow] = [h('div', 'terms-row'), h('div', 'terms-row', fields)];

  /** @param {string | null} id */
  function choose(id) {
    listId = id || null;
    return onChange();
  }

  /** @param {Wire.PrizeList} [list] */
  const edit = (list) => openPrizeEditor(card, list, (id) => Promise.all([choose(id), onListsChanged?.()]));

  /** @param {Wire.RulesCard} chosen */
  async function show(chosen) {
    card = chosen;
    card.tiers.forEach((tier, rank) => {
      counts[rank].dataset.tier = tier;
      fill(fields[rank].children[0], tierName(card, tier));
    });
    const lists = await api.prizeLists({ rules: card.rules });
    const list = lists.find(({ id }) => id === listId);
    /** @type {[string, string][]} */
    const options = lists.map(({ id, name }) => [id ?? '', name]);
    const lister = select([['', unlisted], ...options], list?.id ?? '', choose, { id: 'prize-list' });
    redraw(
      listRow,
      field(t('terms-prizes'), lister),
      list && toolButton('edit', t('terms-edit-list'), () => edit(list), { id: 'edit-list' }),
      toolButton('plus', t('terms-new-list'), edit, { id: 'new-list' }),
    );
    countRow.hidden = Boolean(list);
  }

  return {
    node: h('div', 'terms-part', listRow, countRow),
    show,
    hasOtherList: () => listId !== (first.prizeListId ?? null),
    /** @returns {Wire.TermsDraft} */
    read() {
      if (countRow.hidden) return { prizeListId: listId };
      const typed = card.tiers.map((tier, rank) => [tier, readCount(counts[rank])]);
      return { pool: Object.fromEntries(typed) };
    },
    /** @param {Wire.AppError} error */
    blame(error) {
      if (error.code === 'pool-too-large') return counts.find(({ value }) => parseCount(value) === error.found);
      return error.code === 'empty-pool' && counts[0];
    },
  };
}
