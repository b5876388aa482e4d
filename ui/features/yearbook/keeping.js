// The bin, and carrying a history between computers.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { reopen } from '../../core/router.js';
import { button, link } from '../../widgets/controls.js';
import { openDialog } from '../../widgets/dialog.js';
import { icon } from '../../widgets/icons.js';
import { reportSaved } from '../../widgets/print.js';
import { binList, cardGameEntry, gameEntry, listCardGames } from '../game-list/index.js';

/** @param {HTMLDialogElement} dialog The yearbook behind it is rebuilt when the user closes it. */
function refreshAfter(dialog) {
  const place = location.hash;
  dialog.addEventListener('close', () => location.hash === place && reopen());
}

export async function openBin() {
  refreshAfter(openDialog({ title: t('yearbook-bin'), className: 'wide' }, await binList()));
}

export function openBackups() {
  const report = h('div', { class: 'merge-report', role: 'status' });
  const backUp = () => api.backUp({ name: `Bobing ${new Date().toLocaleDateString('sv')}` }).then(reportSaved);

  async function merge() {
    const result = await api.merge();
    if (!result) return;
    const [games, cardGames] = await Promise.all([
      Promise.all(result.diverged.map((gameId) => api.game({ gameId }))),
      listCardGames({}),
    ]);
    const forkedCardGames = cardGames.filter(({ id }) => result.divergedCardGames.includes(id));
    const forks = [...games.map(gameEntry), ...forkedCardGames.map(cardGameEntry)];
    fill(
      report,
      h('p', {}, t('yearbook-merged', result)),
      forks.map(({ place, title }) => h('p', {}, t('yearbook-diverged'), ' ', link(place, title, 'label'))),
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
