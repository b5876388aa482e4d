// The bin, and carrying a history between computers.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { reopen } from '../../core/router.js';
import { button, link } from '../../widgets/controls.js';
import { openDialog } from '../../widgets/dialog.js';
import { icon } from '../../widgets/icons.js';
import { backUpToFile } from '../../widgets/print.js';
import { safariNote } from '../browser/index.js';
import { binList } from '../game-list/index.js';
import { mergeReport } from '../merging/index.js';

/** @param {HTMLDialogElement} dialog The yearbook behind it is rebuilt when the user closes it. */
function refreshAfter(dialog) {
  const place = location.hash;
  dialog.addEventListener('close', () => location.hash === place && reopen());
}

export async function openBin() {
  refreshAfter(openDialog({ title: t('yearbook-bin'), className: 'wide' }, await binList()));
}

export function openBackups() {
  /** @type {HTMLElement} */
  let report = h('div', { hidden: true });

  async function merge() {
    const result = await api.merge();
    if (!result) return;
    const made = await mergeReport(result);
    dialog.classList.add('wide');
    report.replaceWith(made);
    report = made;
  }

  const dialog = openDialog(
    { title: t('yearbook-backups'), className: 'backups-dialog' },
    h('p', {}, t('yearbook-backups-text')),
    safariNote(),
    h(
      'div',
      'actions',
      link('backups', [icon('undo'), t('yearbook-automatic-backups')], {
        id: 'automatic-backups',
        class: 'button quiet',
      }),
      button([icon('merge'), t('yearbook-merge')], merge, { id: 'merge' }),
      button([icon('save'), t('yearbook-back-up')], backUpToFile, { id: 'back-up', class: 'button primary' }),
    ),
    report,
  );
  refreshAfter(dialog);
}
