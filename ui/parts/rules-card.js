import { api } from '../core/api.js';
import { openDialog } from '../core/dialog.js';
import { h } from '../core/dom.js';
import { t } from '../core/i18n.js';
import { diceRow } from './pieces.js';

/** @param {Wire.Game} [game] Whose rules and pool to show; the customary ones without it. */
export async function openRulesCard(game) {
  const card = await api.rulesCard(game?.rules);
  const pool = game?.startPool ?? card.pool;

  /** @param {Wire.RulesCardRow} level */
  const row = ({ name, example, scoring, tier }) =>
    h(
      'tr',
      {},
      h('th', { scope: 'row' }, t(`level-${name}`), h('small', 'fine', t(`level-${name}.meaning`))),
      h('td', {}, diceRow(example, scoring)),
      h('td', {}, t(`level-${name}.dice`)),
      h(
        'td',
        {},
        tier === 'zhuangyuan' ? t('rules-plays-for-title') : tier && t('rules-prizes', { count: pool[tier] }),
      ),
    );

  const levels = card.levels.filter((level) => level.tier);
  openDialog(
    { title: t('rules-title'), className: 'rules-card wide' },
    h(
      'div',
      { class: 'dialog-scroll', tabindex: 0, role: 'region', 'aria-label': t('rules-title') },
      h('table', 'list', h('tbody', {}, levels.map(row))),
      h(
        'ul',
        'fine',
        ['turns', 'title', 'end'].map((point) => h('li', {}, t(`rules-point-${point}`))),
      ),
    ),
  );
}
