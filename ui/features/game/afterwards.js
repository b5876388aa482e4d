// Second thoughts on a game that is over: undoing, carrying on, and sharing out what is left.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { loadMessages, t } from '../../core/i18n.js';
import { at } from '../../core/moves.js';
import { showNotice } from '../../core/notice.js';
import { go, reopen } from '../../core/router.js';
import { button } from '../../widgets/controls.js';
import { confirmFirst } from '../../widgets/dialog.js';
import { total } from '../results/index.js';
import { openShareOut, undoneText } from '../table/index.js';

/**
 * @param {Wire.Game} game
 * @param {Wire.LogEntry | undefined} last
 * @param {boolean} justEnded Straight from the table, going back needs no second thought.
 */
export function afterwards(game, last, justEnded) {
  const isOver = game.status !== 'playing' && !game.inBin;
  const undoLabel = last?.entry === 'throw' ? t('game-undo') : t('undo');
  /** @param {Wire.Game} now */
  const show = (now) => (now.status === 'playing' ? go(`table/${game.id}`) : reopen());

  async function undo() {
    const words = { title: t('game-undo-title'), text: t('game-undo-text'), action: undoLabel };
    if (!justEnded && !(await confirmFirst(words))) return;
    const [step] = await Promise.all([api.lastStep({ gameId: game.id }), loadMessages('table')]);
    await show(await api.undo(at(game)));
    showNotice(undoneText(game, step));
  }

  async function carryOn() {
    const words = { title: t('game-reopen-title'), text: t('game-reopen-text'), action: t('carry-on') };
    if (!justEnded && !(await confirmFirst(words))) return;
    // A stop that is taken straight back leaves nothing to note on the settlement.
    const lifted = last?.entry === 'stop' ? api.undo(at(game)) : api.hostAction({ ...at(game), action: 'carry-on' });
    await show(await lifted);
  }

  const left = total(game.pool);
  const offers = [
    game.canShareOut && button(t('game-share-out'), () => openShareOut(game), { id: 'share-out' }),
    game.canCarryOn && button(t('carry-on'), carryOn, { id: 'carry-on' }),
  ];
  return {
    undo: isOver && game.canUndo ? { label: undoLabel, run: undo } : null,
    offers:
      isOver &&
      offers.some(Boolean) &&
      h(
        'div',
        'game-offers panel',
        h('p', {}, left > 0 ? t('game-left', { count: left }) : t('game-ended-early')),
        offers,
      ),
  };
}
