// A game's own page: its settlement, then its story.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { clearNotice } from '../../core/notice.js';
import { go, refresh, reopen } from '../../core/router.js';
import { isInBrowser } from '../../core/transport.js';
import { button, link, toolButton } from '../../widgets/controls.js';
import { askForText } from '../../widgets/dialog.js';
import { icon } from '../../widgets/icons.js';
import { openPreview, reportSaved, TABLE_FORMATS } from '../../widgets/print.js';
import { backupOffer } from '../browser/index.js';
import { copiesBanner } from '../copies/index.js';
import { gameEntry, moveToBin } from '../game-list/index.js';
import { keepsakesSection } from '../keepsakes/index.js';
import { banquetPlace, customName, gameTitle } from '../results/index.js';
import { topBar } from '../shell/index.js';
import { openHostDialog } from '../table/index.js';
import { afterwards } from './afterwards.js';
import { banquetTable } from './banquet-table.js';
import { notes } from './notes.js';
import { drawPicture } from './picture.js';
import { reigns } from './reigns.js';
import { createReplay } from './replay.js';
import { settlement } from './settlement.js';
import { typedOver } from './typed-over.js';

/**
 * @param {string} gameId
 * @param {string} [how] `just-ended` when coming from the table, where an undo needs no second thought.
 * @returns {Promise<import('../../core/router.js').Screen | string>}
 */
export async function open(gameId, how) {
  const [game, steps] = await Promise.all([api.game({ gameId }), api.replay({ gameId })]);
  const [copies, keepsakes, atBanquet] = await Promise.all([
    copiesBanner(game),
    keepsakesSection(game.id),
    banquetTable(game),
  ]);
  const playing = game.status === 'playing';
  const day = game.yearOnly ? game.playedOn.slice(0, 4) : game.playedOn;
  const fileName = game.title ? `${game.title} ${day}` : gameTitle(game);
  const log = steps.map(({ entry }) => entry);
  const isLocked = isInBrowser && Boolean(game.banquet);
  const { undo, offers } = isLocked
    ? { undo: null, offers: null }
    : afterwards(game, log[log.length - 1], how === 'just-ended');

  const listed = gameEntry(game);
  const restore = () => listed.setBinned(false).then(clearNotice).then(reopen);
  const remove = () => moveToBin(listed, 'yearbook', t('game-deleted'));

  const print = () => openPreview({ kind: 'settlement', id: gameId }, fileName, TABLE_FORMATS);
  const certify = () => openPreview({ kind: 'certificate', id: gameId }, `${t('game-certificate')} ${fileName}`);
  const savePicture = async () =>
    reportSaved(await api.savePicture(await drawPicture(game, log), { headers: { name: `Bobing ${day}` } }));
  const correct = atBanquet?.openSheet ?? (() => go(`correct/${gameId}`));
  const retitle = () =>
    askForText({
      title: t('game-retitle'),
      value: game.title ?? '',
      save: (title) => api.retitleGame({ gameId, title }).then(reopen),
    });

  const heading = h(
    'div',
    'page-heading',
    h(
      'div',
      {},
      h('h1', 'clip', gameTitle(game)),
      h('p', 'fine', [listed.facts, ...game.customs.map(customName)].join(' · ')),
    ),
    playing && !game.inBin && !isLocked
      ? link(`table/${gameId}`, t('carry-on'), { id: 'carry-on', class: 'button' })
      : !game.banquet &&
          !game.unknown.players &&
          link(`setup/${gameId}`, t('same-people'), { id: 'again', class: 'button' }),
    game.banquet &&
      link(banquetPlace(game.banquet), [icon('back'), t('nav-banquets')], { id: 'back', class: 'button' }),
    !isLocked && button([icon('print'), t('print-or-save')], print, { id: 'print', class: 'button primary' }),
  );
  const tools = h(
    'div',
    'game-tools',
    game.zhuangyuan &&
      !playing &&
      !isLocked &&
      toolButton('award', t('game-certificate'), certify, { id: 'certificate' }),
    toolButton('picture', t('game-picture'), savePicture, { id: 'picture' }),
    !game.byHand &&
      !game.inBin &&
      !isLocked &&
      toolButton('people', t('host'), () => openHostDialog(game), { id: 'host' }),
    undo && toolButton('undo', undo.label, undo.run, { id: 'undo' }),
    toolButton('edit', t('game-retitle'), retitle, { id: 'retitle', class: 'button quiet pushed' }),
    !playing && !game.inBin && !isLocked && toolButton('book', t('game-correct'), correct, { id: 'correct' }),
    !game.banquet &&
      (game.inBin
        ? toolButton('undo', t('restore'), restore)
        : toolButton('bin', t('delete'), remove, { id: 'delete' })),
  );
  const replay = steps.length > 0 && !atBanquet?.awaitsSheet ? createReplay(game, steps) : null;
  return {
    node: h(
      'div',
      'screen page game',
      topBar(),
      h(
        'main',
        { tabindex: 0 },
        heading,
        copies,
        !playing && !isLocked && backupOffer(),
        isLocked ? h('p', 'desktop-note panel', t('banquet-game-needs-desktop')) : typedOver(game),
        atBanquet?.notes,
        !atBanquet?.awaitsSheet && [offers, settlement(game, log)],
        tools,
        keepsakes,
        notes(game, log),
        reigns(game, steps),
        replay?.node,
      ),
    ),
    keys: [
      ...(isLocked ? [] : [{ keys: ['Mod+p'], run: print, help: t('print-or-save') }]),
      ...(undo ? [{ keys: ['Mod+z'], run: undo.run, help: undo.label }] : []),
      ...(replay?.keys ?? []),
    ],
    changed: async (change) => {
      if ((change.gameId ?? gameId) !== gameId) return;
      const isAsShown = JSON.stringify(await api.game({ gameId })) === JSON.stringify(game);
      if (!isAsShown && location.hash.startsWith('#/game/')) await refresh();
    },
    closed: replay?.pause,
  };
}
