// What the prizes cost, against the budget.

import { api } from '../../../core/commands.js';
import { art, fill, h, set } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { button } from '../../../widgets/controls.js';
import { openPreview, TABLE_FORMATS } from '../../../widgets/print.js';
import { gameTitle } from '../../results/index.js';
import { whenChanged } from '../when-changed.js';
import { againstBudget, moneyText } from './money.js';
import { openPlanner } from './planner.js';

/** @param {import('../banquet.js').StepContext} context */
export function createPrizeTile(context) {
  const { id } = context;
  const [heading, line] = [h('h2', 'clip', t('prepare-prizes')), h('p', 'clip')];
  let latest = 0;

  function shop() {
    const name = `${gameTitle(context.banquet)} ${t('prepare-shopping')}`;
    return openPreview({ kind: 'banquet-shopping-list', id }, name, TABLE_FORMATS);
  }

  /** @param {Wire.Banquet} banquet */
  async function draw({ details: { items, finalPrizes, tables, budget, currency } }) {
    const own = ++latest;
    const hasLists = items || finalPrizes.length > 0 || tables.some((table) => table.items);
    const { total } = hasLists ? await api.planBanquet({ id }) : { total: '0' };
    if (own !== latest) return;
    const isPriced = Number(total) > 0;
    const balance = budget ? againstBudget(total, budget, currency) : null;
    fill(heading, isPriced ? t('prepare-prizes-cost', { total: moneyText(total, currency) }) : t('prepare-prizes'));
    fill(line, balance?.text ?? (isPriced ? t('prepare-no-budget') : t('prepare-no-prices')));
    set(line, balance?.isOver ? 'clip misfit' : 'clip');
  }

  const actions = h(
    'div',
    'actions',
    button(t('prepare-plan'), () => openPlanner(context), { id: 'edit-prizes' }),
    button(t('prepare-shopping'), shop, { id: 'shopping' }),
  );
  return {
    node: h('section', { class: 'prepare-tile', id: 'prizes' }, art('mooncake', 'tile-art'), heading, line, actions),
    show: whenChanged(
      ({ details, tableSizes }) => [details, tableSizes.map((size) => size > 0)],
      // Adding up every table must not hold up the screen.
      (banquet) => void draw(banquet),
    ),
  };
}
