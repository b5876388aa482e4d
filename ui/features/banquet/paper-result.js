// Typing in a table's score sheet, with its totals checked against the pool as they are typed.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { at } from '../../core/moves.js';
import { confirmFirst, openFormDialog } from '../../widgets/dialog.js';
import { submitButton } from '../../widgets/form.js';
import { playerName } from '../../widgets/names.js';
import { createResultGrid } from '../result-grid/index.js';
import { total } from '../results/index.js';

/**
 * @param {string} gameId
 * @param {string} name
 */
export async function openPaperResult(gameId, name) {
  const game = await api.game({ gameId });
  const grid = createResultGrid(game, { pool: game.startPool, stepKeys: [' ', 'Enter'] });
  game.players.forEach((_, seat) => grid.addRow(playerName(game, seat), playerName(game, seat)));
  grid.fillFrom(game);

  async function save() {
    const result = grid.read();
    const left = total(game.startPool) - result.prizes.reduce((sum, prizes) => sum + total(prizes), 0);
    if (left > 0 && !(await confirmFirst({ title: name, text: t('banquet-paper-short', { left }), action: t('save') })))
      return false;
    return api.enterResult({ ...at(game), ...result });
  }

  openFormDialog(
    { title: name, className: 'wide', submit: save, blame: grid.blame },
    h('div', 'dialog-scroll', grid.node),
    h('div', 'actions', h('p', 'fine', t('banquet-paper-keys')), submitButton(t('save'), { id: 'save' })),
  );
  grid.focus();
}
