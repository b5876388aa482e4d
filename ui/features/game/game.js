// A game's own page: its settlement, then its story.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { at } from '../../core/moves.js';
import { clearNotice } from '../../core/notice.js';
import { go, reopen } from '../../core/router.js';
import { button, link, toolButton } from '../../widgets/controls.js';
import { askForText, confirmFirst } from '../../widgets/dialog.js';
import { icon } from '../../widgets/icons.js';
import { openPreview, reportSaved, TABLE_FORMATS } from '../../widgets/print.js';
import { gameEntry, moveToBin } from '../game-list/index.js';
import { entryText, gameTitle } from '../results/index.js';
import { topBar } from '../shell/index.js';
import { openHostDialog } from '../table/index.js';
import { drawPicture } from './picture.js';
import { createReplay, reigns } from './replay.js';
import { settlement } from './settlement.js';

/**
 * @param {string} gameId
 * @param {string} [how] `just-ended` when coming from the table, where an undo needs no second thought.
 * @returns {Promise<import('../../core/router.js').Screen | string>}
 */
export async function open(gameId, how) {
  const [game, steps] = await Promise.all([api.game({ gameId }), api.replay({ gameId })]);
  const playing = game.status === 'playing';
  const canUndo = game.canUndo && !playing && !game.inBin;
  const fileName = game.title ? `${game.title} ${game.playedOn}` : gameTitle(game);
  const last = steps[steps.length - 1]?.entry.entry;
  const undoLabel = last === 'throw' ? t('game-undo') : last === 'stop' ? t('carry-on') : t('undo');

  async function undo() {
    const words = { title: t('game-reopen-title'), text: t('game-reopen-text'), action: undoLabel };
    if (how !== 'just-ended' && !(await confirmFirst(words))) return;
    const earlier = await api.undo(at(game));
    await (earlier.status === 'playing' ? go(`table/${gameId}`) : reopen());
  }

  const listed = gameEntry(game);
  const restore = () => listed.setBinned(false).then(clearNotice).then(reopen);
  const remove = () => moveToBin(listed, 'yearbook', t('game-deleted'));

  const correct = () => openHostDialog(game, (action) => api.hostAction({ ...at(game), ...action }).then(reopen));
  const corrections = steps.flatMap(({ entry }) =>
    entry.entry === 'throw' || entry.entry === 'stop' ? [] : [entryText(game, entry)],
  );
  const print = () => openPreview({ kind: 'settlement', id: gameId }, fileName, TABLE_FORMATS);
  const certify = () => openPreview({ kind: 'certificate', id: gameId }, `${t('game-certificate')} ${fileName}`);
  const savePicture = async () =>
    reportSaved(await api.savePicture(await drawPicture(game), { headers: { name: `Bobing ${game.playedOn}` } }));
  const retitle = () =>
    askForText({
      title: t('game-retitle'),
      value: game.title ?? '',
      save: (title) => api.retitleGame({ gameId, title }).then(reopen),
    });

  const heading = h(
    'div',
    'page-heading',
    h('div', {}, h('h1', 'clip', gameTitle(game)), h('p', 'fine', listed.facts)),
    playing && !game.inBin
      ? link(`table/${gameId}`, t('carry-on'), { id: 'carry-on', class: 'button' })
      : !game.banquet && link(`setup/${gameId}`, t('same-people'), { id: 'again', class: 'button' }),
    game.banquet &&
      link(`banquet/${game.banquet.id}`, [icon('back'), t('nav-banquets')], { id: 'back', class: 'button' }),
    button([icon('print'), t('print-or-save')], print, { id: 'print', class: 'button primary' }),
  );
  const tools = h(
    'div',
    'game-tools',
    game.zhuangyuan && !playing && toolButton('award', t('game-certificate'), certify, { id: 'certificate' }),
    toolButton('picture', t('game-picture'), savePicture, { id: 'picture' }),
    !game.byHand && !game.inBin && toolButton('people', t('host'), correct, { id: 'host' }),
    canUndo && toolButton('undo', undoLabel, undo, { id: 'undo' }),
    toolButton('edit', t('game-retitle'), retitle, { id: 'retitle', class: 'button quiet pushed' }),
    !game.banquet &&
      (game.inBin
        ? toolButton('undo', t('restore'), restore)
        : toolButton('bin', t('delete'), remove, { id: 'delete' })),
  );
  const replay = steps.length > 0 ? createReplay(game, steps) : null;
  return {
    node: h(
      'div',
      'screen page game',
      topBar(),
      h(
        'main',
        { tabindex: 0 },
        heading,
        settlement(game),
        h('p', 'corrections', corrections.join(' · ')),
        tools,
        reigns(game, steps),
        replay?.node,
      ),
    ),
    keys: [
      { keys: ['Mod+p'], run: print, help: t('print-or-save') },
      ...(canUndo ? [{ keys: ['Mod+z'], run: undo, help: undoLabel }] : []),
      ...(replay?.keys ?? []),
    ],
    changed: async (change) => {
      if ((change.gameId ?? gameId) !== gameId) return;
      const { revision } = await api.game({ gameId });
      if (revision !== game.revision && location.hash.startsWith('#/game/')) await reopen();
    },
    closed: replay?.pause,
  };
}
