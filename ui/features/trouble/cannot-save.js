// A line above every screen, for as long as the history is open only for reading, or a browser keeps nothing.

import { api } from '../../core/commands.js';
import { h, loadStylesheet } from '../../core/dom.js';
import { loadMessages, t } from '../../core/i18n.js';
import { showNotice } from '../../core/notice.js';
import { preferences } from '../../core/preferences.js';
import { isInBrowser } from '../../core/transport.js';
import { button } from '../../widgets/controls.js';
import { backUpToFile } from '../../widgets/print.js';

/** @type {{ code: string } | null} */
let shown = null;

// The line belongs to no screen, so nothing else rewords it.
new MutationObserver(() => showCannotSave(shown)).observe(document.documentElement, { attributeFilter: ['lang'] });

// What a browser has not kept goes with the page.
addEventListener('beforeunload', (event) => shown && preferences.isBackupDue && event.preventDefault());

/** @param {{ code: string } | null} refusal Null takes the line away. */
export async function showCannotSave(refusal) {
  if (isInBrowser && shown && !refusal) showNotice(t('storage-back'));
  shown = refusal;
  await Promise.all([loadMessages('trouble'), loadStylesheet('features/trouble/cannot-save.css')]);
  document.querySelector('.cannot-save')?.remove();
  if (!refusal) return;
  document.body.prepend(
    h(
      'div',
      { class: 'cannot-save', role: 'alert' },
      h('p', {}, h('strong', {}, t('cannot-save')), ' ', t('cannot-save-why', { code: refusal.code })),
      // A browser is tried again at every move.
      !isInBrowser && button(t('trouble-retry'), tryAgain, { id: 'save-again' }),
      button(t('cannot-save-back-up'), backUpToFile, { id: 'back-up-elsewhere', class: 'button primary' }),
    ),
  );
}

async function tryAgain() {
  const { cannotSave } = await api.historyFile();
  if (cannotSave) showNotice(t('cannot-save-still'), { kind: 'error' });
  else showNotice(t('cannot-save-over'));
}
