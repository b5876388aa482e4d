// The bin, and carrying a history between computers.

import { api } from '../../core/api.js';
import { openDialog } from '../../core/dialog.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { reopen } from '../../core/router.js';
import { banquetCells } from '../../parts/banquet-parts.js';
import { button, link } from '../../parts/controls.js';
import { gameCells } from '../../parts/game-list.js';
import { icon } from '../../parts/icons.js';
import { reportSaved } from '../../parts/print.js';
import { gameTitle } from '../../parts/words.js';

/** @param {HTMLDialogElement} dialog The yearbook behind it is rebuilt when the user closes it. */
function refreshAfter(dialog) {
  const place = location.hash;
  dialog.addEventListener('close', () => location.hash === place && reopen());
}

export async function openBin() {
  const list = h('div', 'game-rows dialog-scroll');
  async function draw() {
    const rows = (await api.bin()).map((game) =>
      h(
        'div',
        'game-row panel',
        gameCells(game),
        button(t('restore'), () => api.restoreGame(game.id).then(draw)),
      ),
    );
    for (const banquet of (await api.banquets()).filter(({ inBin }) => inBin)) {
      rows.unshift(
        h(
          'div',
          'game-row panel',
          banquetCells(banquet),
          button(t('restore'), () => api.setBanquetBinned(banquet.id, false).then(draw)),
        ),
      );
    }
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
    const forks = await Promise.all(result.diverged.map(api.game));
    fill(
      report,
      h('p', {}, t('yearbook-merged', result)),
      forks.map((game) => h('p', {}, t('yearbook-diverged'), ' ', link(`game/${game.id}`, gameTitle(game), 'label'))),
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
