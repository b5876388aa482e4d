// Shown in place of any screen while the history cannot be opened.

import { api } from '../../core/commands.js';
import { art, h } from '../../core/dom.js';
import { language, t } from '../../core/i18n.js';
import { errorText } from '../../core/notice.js';
import { go } from '../../core/router.js';
import { button } from '../../widgets/controls.js';
import { topBar } from '../shell/index.js';

/**
 * @param {string} failure The error, as JSON. Once it is mended, the folder that holds the damaged file follows.
 * @param {string} [folder]
 * @returns {Promise<import('../../core/router.js').Screen>}
 */
export async function open(failure, folder) {
  const error = JSON.parse(failure);
  const card = h('main', 'panel', art('rabbit'));

  /** @param {boolean} restore */
  async function recover(restore) {
    const setAside = await api.recover({ restore });
    await go(`trouble/${encodeURIComponent(failure)}/${encodeURIComponent(setAside)}`);
  }

  const retry = button(folder ? t('trouble-go-on') : t('trouble-retry'), startAgain, {
    id: 'retry',
    class: 'button primary',
  });
  if (folder) {
    card.append(h('h1', 'heading', t('trouble-recovered')), h('p', {}, t('trouble-set-aside', { folder })), retry);
  } else {
    const offer = error.code === 'damaged' ? await recoveryOffer(recover) : [retry];
    card.append(h('h1', 'heading', t('trouble-title')), h('p', {}, errorText(error)), ...offer);
  }
  return { node: h('div', 'screen trouble', topBar(), card), shown: () => folder && retry.focus() };
}

/** @param {(restore: boolean) => unknown} recover */
async function recoveryOffer(recover) {
  const backup = await api.newestGoodBackup();
  const afresh = button(t('trouble-afresh'), () => recover(false), { id: 'afresh' });
  if (!backup) return [h('p', {}, t('trouble-no-backup')), afresh];
  const time = new Date(backup.savedAt).toLocaleString(language(), { dateStyle: 'long', timeStyle: 'short' });
  const restore = button(t('trouble-restore'), () => recover(true), { id: 'restore', class: 'button primary' });
  return [h('p', {}, t('trouble-backup', { time, games: backup.games })), h('div', 'actions', afresh, restore)];
}

function startAgain() {
  history.replaceState(null, '', location.pathname);
  location.reload();
}
