// Two desks on two computers, kept in step by swapping backups.

import { api } from '../../../core/commands.js';
import { fill, h } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { button } from '../../../widgets/controls.js';
import { openDialog } from '../../../widgets/dialog.js';
import { icon } from '../../../widgets/icons.js';
import { backUpToFile } from '../../../widgets/print.js';
import { mergeReport } from '../../merging/index.js';

/** @param {import('../banquet.js').StepContext} context */
export function openSecondDesk(context) {
  const report = h('div', { class: 'dialog-scroll', hidden: true });

  async function merge() {
    const result = await api.merge();
    if (!result) return;
    fill(report, await mergeReport(result)).hidden = false;
    dialog.classList.add('wide');
    await context.refresh();
  }

  const dialog = openDialog(
    { title: t('desk-second') },
    h('p', {}, t('desk-second-text')),
    h(
      'div',
      'actions',
      button([icon('merge'), t('desk-merge')], merge, { id: 'merge' }),
      button([icon('save'), t('desk-back-up')], backUpToFile, { id: 'back-up', class: 'button primary' }),
    ),
    report,
  );
}
