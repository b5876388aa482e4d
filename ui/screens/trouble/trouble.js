// Shown in place of any screen while the history cannot be opened.

import { art, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { errorText } from '../../core/notice.js';
import { button } from '../../parts/controls.js';
import { topBar } from '../../parts/top-bar.js';

/**
 * @param {string} failure The error, as JSON.
 * @returns {Promise<import('../../core/router.js').Screen>}
 */
export async function open(failure) {
  const card = h(
    'main',
    'panel',
    art('rabbit'),
    h('h1', 'heading', t('trouble-title')),
    h('p', {}, errorText(JSON.parse(failure))),
    h('div', 'actions', button(t('trouble-retry'), startAgain, { id: 'retry', class: 'button primary' })),
  );
  return { node: h('div', 'screen trouble', topBar(), card) };
}

function startAgain() {
  history.replaceState(null, '', location.pathname);
  location.reload();
}
