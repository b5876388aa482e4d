// How to play, on the terms of one table.

import { api } from '../../core/commands.js';
import { h, loadStylesheet } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { toolButton } from '../../widgets/controls.js';
import { openDialog } from '../../widgets/dialog.js';
import { diceRow } from '../../widgets/pieces.js';
import { openPreview } from '../../widgets/print.js';
import { under } from '../results/index.js';
import { describeCustom } from './customs.js';

/**
 * @param {Wire.Game | Wire.TableTerms} table A game, or the terms of one to come.
 * @returns {Promise<void>}
 */
export async function openRulesCard(table) {
  const isGame = 'id' in table;
  const [card] = await Promise.all([
    api.tableCard(isGame ? { gameId: table.id } : { terms: table.terms }),
    loadStylesheet('features/terms/customs.css'),
  ]);
  const print = () =>
    openPreview(
      isGame ? { kind: 'game-rules', id: table.id } : { kind: 'terms-rules', id: table.terms },
      t('rules-title'),
    );

  /** @param {Wire.TableCardRow} row */
  const row = ({ level: { name, example, scoring }, wins, item }) =>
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
      h('td', { title: item }, say(wins), item && h('span', 'clip fine', item)),
    );

  const customs = card.customs.map((custom) => h('li', 'custom', describeCustom(custom)));
  const points = card.points.map((point) => h('li', {}, say(point)));
  openDialog(
    { title: `${t('rules-title')} · ${t(`rules-${card.rules}`)}`, className: 'rules-card' },
    h(
      'div',
      { class: 'dialog-scroll', tabindex: 0, role: 'region', 'aria-label': t('rules-title') },
      h('ul', 'rules-points', points),
      customs.length > 0 && h('ul', { class: 'customs', 'aria-label': t('customs') }, customs),
      h('table', 'list', h('tbody', {}, card.rows.map(row))),
    ),
    h('div', 'actions', toolButton('print', t('print-or-save'), print, { id: 'print-rules' })),
  );
}

/** @param {Wire.Phrase} phrase */
const say = ({ message, count }) => t(message, { count });
