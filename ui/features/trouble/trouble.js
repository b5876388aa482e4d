// Shown in place of any screen while the history cannot be opened.

import { api } from '../../core/commands.js';
import { art, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { errorText } from '../../core/notice.js';
import { go } from '../../core/router.js';
import { isInBrowser } from '../../core/transport.js';
import { button, link } from '../../widgets/controls.js';
import { confirmFirst } from '../../widgets/dialog.js';
import { topBar } from '../shell/index.js';
import { savedTime } from './saved-time.js';

/**
 * @param {string} failure The error, as JSON.
 * @param {string} [folder] Once it is mended: where the damaged file is, or empty if there was none.
 * @returns {Promise<import('../../core/router.js').Screen | string>}
 */
export async function open(failure, folder) {
  if (!failure) return 'setup';
  const isMended = folder !== undefined;
  const retry = button(isMended ? t('trouble-go-on') : t('trouble-retry'), startAgain, {
    id: 'retry',
    class: 'button primary',
  });
  const error = JSON.parse(failure);
  let content;
  if (isMended) content = [folder && h('p', {}, t('trouble-set-aside', { folder })), retry];
  else if (error.code === 'damaged') content = await recoveryOffer(failure);
  else content = [h('p', {}, errorText(error)), retry];

  const title = error.code === 'cannot-start' ? t('trouble-cannot-start') : t('trouble-title');
  const heading = h('h1', 'heading', isMended ? t('trouble-recovered') : title);
  const card = h('main', 'panel', art('rabbit'), heading, content);
  return { node: h('div', 'screen trouble', topBar(), card), shown: () => isMended && retry.focus() };
}

/** @param {string} failure */
async function recoveryOffer(failure) {
  const [backup, { isMissing }] = await Promise.all([api.newestGoodBackup(), api.historyFile()]);

  /** @param {boolean} restore */
  async function recover(restore) {
    const setAside = await api.recover({ restore });
    await go(`trouble/${encodeURIComponent(failure)}/${isMissing ? '' : encodeURIComponent(setAside)}`);
  }

  async function startAfresh() {
    const question = { title: t('trouble-afresh-ask'), text: t('trouble-afresh-text'), action: t('trouble-afresh') };
    if (await confirmFirst(question)) await recover(false);
  }

  const offer = backup ? t('trouble-backup', { time: savedTime(backup), games: backup.games }) : t('trouble-no-backup');
  return [
    h('p', {}, isMissing ? t('trouble-missing') : t('error-damaged')),
    h('p', {}, offer),
    !isMissing && !isInBrowser && h('p', 'fine', t('trouble-will-keep')),
    h(
      'div',
      'actions',
      button(t('trouble-afresh'), startAfresh, { id: 'afresh' }),
      backup && link('backups', t('trouble-other-backups'), { id: 'other-backups', class: 'button' }),
      backup && button(t('trouble-restore'), () => recover(true), { id: 'restore', class: 'button primary' }),
    ),
  ];
}

function startAgain() {
  history.replaceState(null, '', location.pathname);
  location.reload();
}
