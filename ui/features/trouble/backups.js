// The automatic backups, any of which can be restored.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { showNotice } from '../../core/notice.js';
import { go, reopen } from '../../core/router.js';
import { button, link, toolButton } from '../../widgets/controls.js';
import { confirmFirst } from '../../widgets/dialog.js';
import { icon } from '../../widgets/icons.js';
import { emptyPage } from '../../widgets/pieces.js';
import { backUpToFile } from '../../widgets/print.js';
import { topBar } from '../shell/index.js';
import { savedTime } from './saved-time.js';

/**
 * @param {string} [restored] What a restore has just answered, as JSON.
 * @returns {Promise<import('../../core/router.js').Screen>}
 */
export async function open(restored) {
  const backups = await api.automaticBackups();
  const heading = h(
    'div',
    'page-heading',
    h('h1', 'heading', t('backups-title')),
    link('yearbook', [icon('book'), t('nav-yearbook')], 'button quiet'),
    toolButton('save', t('backups-to-file'), backUpToFile, { id: 'back-up' }),
  );
  const content =
    backups.length === 0
      ? emptyPage(t('backups-none'), t('backups-none-text'))
      : [h('p', 'fine', t('backups-text')), h('ol', 'backup-list panel', backups.map(row))];
  const main = h('main', { tabindex: 0 }, heading, restored && outcome(JSON.parse(restored)), content);
  return { node: h('div', 'screen page backups', topBar('yearbook'), main) };
}

/** @type {(backup: Wire.AutomaticBackup, index: number) => HTMLElement} */
function row(backup, index) {
  const words = { time: savedTime(backup), games: backup.games };
  const remark = backup.reason === 'routine' ? index === 0 && t('backups-latest') : t(`backups-${backup.reason}`);

  async function askAndRestore() {
    const question = { title: t('backups-ask'), text: t('backups-ask-text', words), action: t('restore') };
    if (!(await confirmFirst(question))) return;
    await go(`backups/${encodeURIComponent(JSON.stringify(await restore(backup.name)))}`);
  }

  return h(
    'li',
    {},
    h('time', {}, words.time),
    h('span', {}, t('backups-games', words)),
    h('span', 'label', remark),
    button(t('restore'), askAndRestore, { 'aria-label': t('backups-restore-this', words) }),
  );
}

/** @param {string} name */
function restore(name) {
  return api.restoreBackup({ name }).catch(async (error) => {
    if (error.code === 'unknown-backup') await reopen();
    throw error;
  });
}

/** @param {Wire.Restored} restored */
function outcome({ keptAs, setAside }) {
  /** @param {string} name */
  async function takeBack(name) {
    await restore(name);
    await go('backups');
    showNotice(t('backups-taken-back'));
  }

  const before = keptAs ? t('backups-kept') : setAside && t('backups-set-aside', { folder: setAside });
  return h(
    'div',
    { class: 'restored panel', role: 'status' },
    h('p', {}, h('strong', {}, t('backups-restored')), ' ', before),
    keptAs && button([icon('undo'), t('undo')], () => takeBack(keptAs), { id: 'take-back' }),
    link('yearbook', t('backups-look'), 'button primary'),
  );
}
