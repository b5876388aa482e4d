// A table's customs, tucked away behind one button and remembered for next time.

import { api } from '../../core/api.js';
import { fill, h, loadStylesheet } from '../../core/dom.js';
import { loadMessages, t } from '../../core/i18n.js';
import { preferences, setPreference } from '../../core/preferences.js';
import { button, choice, countInput, field, readCount, select, toolButton } from '../../widgets/controls.js';
import { openDialog } from '../../widgets/dialog.js';
import { tierName } from '../results/index.js';

/** @typedef {Pick<Wire.NewGame, 'rules' | 'ending' | 'laps' | 'pool' | 'prizeListId'>} Terms */

const CONTEST = 'title-contest';

/**
 * What the odds of a fresh game on these terms depend on.
 * @param {Terms} terms
 * @param {Wire.PrizeList[]} lists
 */
function oddsTerms({ rules, ending, laps, pool, prizeListId }, lists) {
  const items = lists.find(({ id }) => id === prizeListId)?.items.filter(({ tier }) => tier !== 'zhuangyuan');
  const listed =
    items && /** @type {Wire.Prizes} */ (Object.fromEntries(items.map(({ tier, count }) => [tier, count])));
  return { rules, ending, laps, left: pool ?? listed };
}

/** @param {() => unknown} onChange */
export async function createTerms(onChange) {
  /** @type {Terms} */
  let terms = {};
  /** @type {Wire.PrizeList[]} */
  let lists = [];
  const control = toolButton('settings', '', edit, { id: 'terms' });

  /** @param {Terms} wanted The backend judges them, by working out their odds. */
  async function adopt(wanted) {
    if (Object.keys(wanted).length > 0) {
      lists = await api.prizeLists();
      if (!lists.some(({ id }) => id === wanted.prizeListId)) wanted.prizeListId = null;
      await api.odds({ players: 2, ...oddsTerms(wanted, lists) });
    }
    terms = wanted;
    const unusual = [
      terms.rules && terms.rules !== 'xiamen' && t(`rules-${terms.rules}`),
      terms.ending && terms.ending !== 'last-prize' && t(`ending-${terms.ending}`),
      lists.find(({ id }) => id === terms.prizeListId)?.name ?? (terms.pool && t('terms-own-counts')),
    ].filter(Boolean);
    fill(/** @type {Element} */ (control.lastChild), unusual.join(' · ') || t('terms-title'));
  }

  async function edit() {
    await Promise.all([loadMessages('terms'), loadStylesheet('features/terms/terms.css')]);
    const form = await createForm({ ...terms });
    async function save() {
      await adopt(form.read());
      dialog.close();
      onChange();
      await setPreference('terms', terms);
    }
    const dialog = openDialog(
      { title: t('terms-title'), className: 'terms' },
      form.node,
      h('div', 'actions', button(t('save'), save, { id: 'save-terms', class: 'button primary' })),
    );
  }

  await adopt({ ...preferences.terms }).catch(() => adopt({}));
  return { control, current: () => terms, forOdds: () => oddsTerms(terms, lists) };
}

/** @param {Terms} draft Edited in place. */
async function createForm(draft) {
  const node = h('div', 'dialog-scroll');
  /** @type {() => Terms} */
  let read = () => draft;

  /** @param {Terms} changes */
  async function change(changes) {
    const focused = document.activeElement instanceof HTMLInputElement ? document.activeElement.value : '';
    Object.assign(draft, read(), changes);
    await draw();
    node
      .querySelectorAll('input')
      .forEach((input) => input.type === 'radio' && input.value === focused && input.focus());
  }

  async function draw() {
    const [card, lists] = await Promise.all([api.rulesCard(draft.rules ?? undefined), api.prizeLists()]);
    const [ending, hasCap] = card.endings.find(([name]) => name === draft.ending) ?? card.endings[0];
    const list = lists.find(({ id }) => id === draft.prizeListId);
    const laps = countInput({ id: 'laps', value: draft.laps });
    const counts = card.tiers.map((tier) => countInput({ value: (draft.pool ?? card.pool)[tier], 'data-tier': tier }));
    read = () => {
      const pool = /** @type {Wire.Prizes} */ (
        Object.fromEntries(card.tiers.map((tier, index) => [tier, readCount(counts[index])]))
      );
      const isOwn = !list && ending !== CONTEST && card.tiers.some((tier) => pool[tier] !== card.pool[tier]);
      if (isOwn && Object.values(pool).every((count) => count === 0)) throw { code: 'empty-pool' };
      return {
        rules: card.rules,
        ending,
        laps: (hasCap && readCount(laps)) || null,
        pool: isOwn ? pool : null,
        prizeListId: ending === CONTEST ? null : list?.id,
      };
    };

    /** @param {Wire.PrizeList} [edited] */
    const editList = async (edited) =>
      (await import('./prize-editor.js')).openPrizeEditor(card, edited, (prizeListId) => change({ prizeListId }));
    /** @type {[string, string][]} */
    const listOptions = lists.map(({ id, name }) => [id ?? '', name]);
    const prizes = [
      h(
        'div',
        'terms-row',
        field(
          t('terms-prizes'),
          select(
            [['', t('terms-mooncakes')], ...listOptions],
            list?.id ?? '',
            (prizeListId) => change({ prizeListId }),
            {},
          ),
        ),
        list && toolButton('edit', t('terms-edit-list'), () => editList(list)),
        toolButton('plus', t('terms-new-list'), () => editList(), { id: 'new-list' }),
      ),
      !list &&
        h(
          'div',
          'terms-row',
          card.tiers.map((tier, index) => field(tierName(card, tier), counts[index])),
        ),
    ];
    fill(
      node,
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
      hasCap && field(t('laps-cap'), laps),
      ending !== CONTEST && prizes,
    );
  }

  await draw();
  return { node, read: () => read() };
}
