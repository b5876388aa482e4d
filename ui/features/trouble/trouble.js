// Shown in place of any screen while the history cannot be opened.

import { api } from '../../core/api.js';
import { art, fill, h } from '../../core/dom.js';
import { language, t } from '../../core/i18n.js';
import { errorText } from '../../core/notice.js';
import { button } from '../../widgets/controls.js';
import { topBar } from '../shell/index.js';

/**
 * @param {string} failure The error, as JSON.
 * @returns {Promise<import('../../core/router.js').Screen>}
 */
export async function open(failure) {
  const error = JSON.parse(failure);
  const card = h('main', 'panel', art('rabbit'), h('h1', 'heading', t('trouble-title')), h('p', {}, errorText(error)));

  /** @param {boolean} restore */
  async function recover(restore) {
    const folder = await api.recover(restore);
    const onward = button(t('trouble-go-on'), startAgain, { id: 'retry', class: 'button primary' });
    fill(
      card,
      art('rabbit'),
      h('h1', 'heading', t('trouble-recovered')),
      h('p', {}, t('trouble-set-aside', { folder })),
      onward,
    );
    history.replaceState(null, '', location.pathname);
    onward.focus();
  }

  if (error.code === 'damaged') card.append(...(await recoveryOffer(recover)));
  else card.append(button(t('trouble-retry'), startAgain, { id: 'retry', class: 'button primary' }));
  return { node: h('div', 'screen trouble', topBar(), card) };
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
