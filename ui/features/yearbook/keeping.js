// The bin, and carrying a history between computers.

import { api } from '../../core/api.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { reopen } from '../../core/router.js';
import { button, link } from '../../widgets/controls.js';
import { openDialog } from '../../widgets/dialog.js';
import { icon } from '../../widgets/icons.js';
import { reportSaved } from '../../widgets/print.js';
import { banquetCells, cardGameCells, gameCells, listCardGames } from '../game-list/index.js';
import { gameTitle } from '../results/index.js';

/** @param {HTMLDialogElement} dialog The yearbook behind it is rebuilt when the user closes it. */
function refreshAfter(dialog) {
  const place = location.hash;
  dialog.addEventListener('close', () => location.hash === place && reopen());
}

export async function openBin() {
  const list = h('div', 'game-rows dialog-scroll');
  /** @type {(cells: HTMLElement[], restore: () => Promise<unknown>) => HTMLElement} */
  const row = (cells, restore) =>
    h(
      'div',
      'game-row panel',
      cells,
      button(t('restore'), () => restore().then(draw)),
    );

  async function draw() {
    const [banquets, games, cardGames] = await Promise.all([api.banquets(), api.bin(), listCardGames({ inBin: true })]);
    const rows = [
      ...banquets
        .filter(({ inBin }) => inBin)
        .map((own) => row(banquetCells(own), () => api.setBanquetBinned(own.id, false))),
      ...games.map((game) => row(gameCells(game), () => api.restoreGame(game.id))),
      ...cardGames.map((game) => row(cardGameCells(game), () => api.setCardGameBinned(game.id, false))),
    ];
    fill(list, rows.length > 0 ? rows : h('p', {}, t('yearbook-bin-empty')));
  }
  await draw();
  refreshAfter(openDialog({ title: t('yearbook-bin'), className: 'wide' }, list));
}

export function openBackups() {
  const report = h('div', { class: 'merge-report', role: 'status' });
  const backUp = () => api.backUp(`Bobing ${new Date().toLocaleDateString('sv')}`).then(reportSaved);

  async function merge() {
    const result = await api.merge();
    if (!result) return;
    const [games, cardGames] = await Promise.all([Promise.all(result.diverged.map(api.game)), listCardGames({})]);
    const forks = [
      ...games.map((game) => [`game/${game.id}`, gameTitle(game)]),
      ...cardGames
        .filter(({ id }) => result.divergedCardGames.includes(id))
        .map(({ id, kind }) => [`${kind}/${id}`, t(`card-game-${kind}`)]),
    ];
    fill(
      report,
      h('p', {}, t('yearbook-merged', result)),
      forks.map(([place, name]) => h('p', {}, t('yearbook-diverged'), ' ', link(place, name, 'label'))),
    );
  }

  const dialog = openDialog(
    { title: t('yearbook-backups') },
    h('p', {}, t('yearbook-backups-text')),
    h(
      'div',
      'actions',
      button([icon('merge'), t('yearbook-merge')], merge, { id: 'merge' }),
      button([icon('save'), t('yearbook-back-up')], backUp, { id: 'back-up', class: 'button primary' }),
    ),
    report,
  );
  refreshAfter(dialog);
}
