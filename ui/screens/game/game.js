// A game's own page, headed by its settlement.

import { api } from '../../core/api.js';
import { confirmFirst } from '../../core/dialog.js';
import { h } from '../../core/dom.js';
import { formatDate, t } from '../../core/i18n.js';
import { go } from '../../core/router.js';
import { link, toolButton } from '../../parts/controls.js';
import { topBar } from '../../parts/top-bar.js';
import { gameTitle } from '../../parts/words.js';
import { settlement } from './settlement.js';

/**
 * @param {string} gameId
 * @param {string} [justEnded] Set when coming from the table, where an undo needs no second thought.
 * @returns {Promise<import('../../core/router.js').Screen | string>}
 */
export async function open(gameId, justEnded) {
  const game = await api.game(gameId);
  if (game.status === 'playing') return `table/${gameId}`;

  const undoLabel = game.status === 'stopped' ? t('carry-on') : t('game-undo');
  async function undo() {
    if (
      !justEnded &&
      !(await confirmFirst({ title: t('game-reopen-title'), text: t('game-reopen-text'), action: undoLabel }))
    )
      return;
    await api.undo(game);
    await go(`table/${gameId}`);
  }

  const facts = [game.title && formatDate(game.playedOn), t(`game-${game.status}`, { rolls: game.rolls })];
  const heading = h(
    'div',
    'page-heading',
    h('div', {}, h('h1', 'clip', gameTitle(game)), h('p', 'fine', facts.filter(Boolean).join(' · '))),
    toolButton('undo', undoLabel, undo, { id: 'undo' }),
    link(`setup/${gameId}`, t('same-people'), { id: 'again', class: 'button primary' }),
  );
  return {
    node: h('div', 'screen page game', topBar(), h('main', { tabindex: 0 }, heading, settlement(game))),
    keys: [{ keys: ['Mod+z'], run: undo, help: undoLabel }],
  };
}
