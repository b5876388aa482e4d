import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { toolButton } from '../../widgets/controls.js';
import { openDialog } from '../../widgets/dialog.js';
import { diceRow } from '../../widgets/pieces.js';
import { openPreview } from '../../widgets/print.js';
import { under } from '../results/index.js';

/** @param {{ id?: string, rules?: string | null, ending?: string | null, startPool?: Wire.Prizes | null }} game Or the terms of one to come. */
export async function openRulesCard(game) {
  const card = await api.rulesCard({ rules: game.rules });
  const pool = game.startPool ?? card.pool;
  const points = [
    t('rules-point-turns'),
    t('rules-point-title'),
    t(`ending-${game.ending ?? card.endings[0][0]}.text`),
  ];
  const print = () =>
    openPreview(game.id ? { kind: 'game-rules', id: game.id } : { kind: 'rules', id: card.rules }, t('rules-title'));

  /** @param {Wire.RulesCardRow} level */
  const row = ({ name, example, scoring, tier }) =>
    h(
      'tr',
      {},
      h(
        'th',
        { scope: 'row' },
        under(card, 'level', name),
        h('small', 'fine', under(card, 'level', `${name}.meaning`)),
      ),
      h('td', {}, diceRow(example, scoring)),
      h('td', {}, under(card, 'level', `${name}.dice`)),
      h(
        'td',
        {},
        tier === 'zhuangyuan' ? t('rules-plays-for-title') : tier && t('rules-prizes', { count: pool[tier] }),
      ),
    );

  const levels = card.levels.filter((level) => level.tier);
  openDialog(
    { title: `${t('rules-title')} · ${t(`rules-${card.rules}`)}`, className: 'rules-card wide' },
    h(
      'div',
      { class: 'dialog-scroll', tabindex: 0, role: 'region', 'aria-label': t('rules-title') },
      h('table', 'list', h('tbody', {}, levels.map(row))),
      h(
        'ul',
        'fine',
        points.map((point) => h('li', {}, point)),
      ),
    ),
    h('div', 'actions', toolButton('print', t('print-or-save'), print, { id: 'print-rules' })),
  );
}
