// Typing in a table's score sheet, with its totals checked against the pool as they are typed.

import { api } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button } from '../../widgets/controls.js';
import { confirmFirst, openDialog } from '../../widgets/dialog.js';
import { playerName } from '../../widgets/names.js';
import { createResultGrid } from '../result-grid/index.js';
import { total } from '../results/index.js';

/**
 * @param {string} gameId
 * @param {string} name
 */
export async function openPaperResult(gameId, name) {
  const game = await api.game(gameId);
  const grid = createResultGrid(game, game.startPool);
  game.players.forEach((_, seat) => grid.addRow(playerName(game, seat), playerName(game, seat)));
  grid.fillFrom(game);

  async function save() {
    const result = grid.read();
    const left = total(game.startPool) - result.prizes.reduce((sum, prizes) => sum + total(prizes), 0);
    if (left > 0 && !(await confirmFirst({ title: name, text: t('banquet-paper-short', { left }), action: t('save') })))
      return;
    await api.enterResult(game, result);
    dialog.close();
  }

  const dialog = openDialog(
    { title: name, className: 'wide' },
    h('div', 'dialog-scroll', grid.node),
    h(
      'div',
      'actions',
      h('p', 'fine', t('banquet-paper-keys')),
      button(t('save'), save, { id: 'save', class: 'button primary' }),
    ),
  );
  grid.focus();
}
