// A result that was typed over a game's throws, or in from a table's sheet, says so and can be taken back.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { reopen } from '../../core/router.js';
import { button } from '../../widgets/controls.js';
import { confirmFirst } from '../../widgets/dialog.js';

/** @param {Wire.Game} game */
function origin({ onlyChampion, typedOver, banquet }) {
  if (onlyChampion) return t('game-only-champion');
  if (!typedOver) return t('game-from-sheet');
  return banquet ? t('game-finished-on-paper') : t('game-typed-over-text');
}

/** @param {Wire.Game} game */
export function typedOver(game) {
  async function withdraw() {
    const text = game.typedOver ? t('game-withdraw-text') : t('game-withdraw-sheet-text');
    if (!(await confirmFirst({ title: t('game-withdraw'), text, action: t('game-withdraw') }))) return;
    await api.withdrawResult({ gameId: game.id });
    await reopen();
  }
  if (!game.byHand || game.onlyTyped) return null;
  return h(
    'div',
    'game-offers typed-over panel',
    h('p', {}, origin(game)),
    !game.inBin && button(t('game-withdraw'), withdraw, { id: 'withdraw' }),
  );
}
