// A game's own page: its settlement, then its story.

import { api } from '../../core/api.js';
import { askForText, confirmFirst } from '../../core/dialog.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { clearNotice, showNotice } from '../../core/notice.js';
import { go, reopen } from '../../core/router.js';
import { button, link, toolButton } from '../../parts/controls.js';
import { gameFacts } from '../../parts/game-list.js';
import { icon } from '../../parts/icons.js';
import { openPreview, reportSaved, TABLE_FORMATS } from '../../parts/print.js';
import { topBar } from '../../parts/top-bar.js';
import { gameTitle } from '../../parts/words.js';
import { drawPicture } from './picture.js';
import { createReplay, reigns } from './replay.js';
import { settlement } from './settlement.js';

/**
 * @param {string} gameId
 * @param {string} [how] `just-ended` when coming from the table, where an undo needs no second thought.
 * @returns {Promise<import('../../core/router.js').Screen | string>}
 */
export async function open(gameId, how) {
  const [game, steps] = await Promise.all([api.game(gameId), api.replay(gameId)]);
  const playing = game.status === 'playing';
  const canUndo = game.canUndo && !playing && !game.inBin;
  const fileName = game.title ? `${game.title} ${game.playedOn}` : gameTitle(game);
  const undoLabel = game.status === 'stopped' ? t('carry-on') : t('game-undo');

  async function undo() {
    const words = { title: t('game-reopen-title'), text: t('game-reopen-text'), action: undoLabel };
    if (how !== 'just-ended' && !(await confirmFirst(words))) return;
    await api.undo(game);
    await go(`table/${gameId}`);
  }

  const restore = () => api.restoreGame(gameId).then(clearNotice).then(reopen);
  async function remove() {
    await api.deleteGame(gameId);
    await go('yearbook');
    showNotice(t('game-deleted'), { action: button(t('restore'), restore) });
  }

  const print = () => openPreview({ kind: 'settlement', id: gameId }, fileName, TABLE_FORMATS);
  const certify = () => openPreview({ kind: 'certificate', id: gameId }, `${t('game-certificate')} ${fileName}`);
  const savePicture = async () =>
    reportSaved(await api.savePicture(await drawPicture(game), `Bobing ${game.playedOn}`));
  const retitle = () =>
    askForText({
      title: t('game-retitle'),
      value: game.title ?? '',
      save: (title) => api.retitleGame(gameId, title).then(reopen),
    });

  const heading = h(
    'div',
    'page-heading',
    h('div', {}, h('h1', 'clip', gameTitle(game)), h('p', 'fine', gameFacts(game))),
    playing && !game.inBin
      ? link(`table/${gameId}`, t('carry-on'), { id: 'carry-on', class: 'button' })
      : link(`setup/${gameId}`, t('same-people'), { id: 'again', class: 'button' }),
    button([icon('print'), t('print-or-save')], print, { id: 'print', class: 'button primary' }),
  );
  const tools = h(
    'div',
    'game-tools',
    game.zhuangyuan && !playing && toolButton('award', t('game-certificate'), certify, { id: 'certificate' }),
    toolButton('picture', t('game-picture'), savePicture, { id: 'picture' }),
    canUndo && toolButton('undo', undoLabel, undo, { id: 'undo' }),
    toolButton('edit', t('game-retitle'), retitle, { id: 'retitle', class: 'button quiet pushed' }),
    game.inBin ? toolButton('undo', t('restore'), restore) : toolButton('bin', t('delete'), remove, { id: 'delete' }),
  );
  const replay = steps.length > 0 ? createReplay(game, steps) : null;
  return {
    node: h(
      'div',
      'screen page game',
      topBar(),
      h('main', { tabindex: 0 }, heading, settlement(game), tools, reigns(game, steps), replay?.node),
    ),
    keys: [
      { keys: ['Mod+p'], run: print, help: t('print-or-save') },
      ...(canUndo ? [{ keys: ['Mod+z'], run: undo, help: undoLabel }] : []),
      ...(replay?.keys ?? []),
    ],
    closed: replay?.pause,
  };
}
