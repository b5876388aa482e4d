// A banquet: its seating until play starts, and the overview of all tables from then on.

import { api } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { clearNotice, showNotice } from '../../core/notice.js';
import { go, reopen } from '../../core/router.js';
import { button, toolButton } from '../../widgets/controls.js';
import { openPreview, TABLE_FORMATS } from '../../widgets/print.js';
import { banquetFacts } from '../game-list/index.js';
import { inviteButton } from '../invite/index.js';
import { gameTitle } from '../results/index.js';
import { topBar } from '../shell/index.js';
import { createOverview } from './overview.js';
import { createSeating } from './seating.js';

/**
 * @param {string} id
 * @returns {Promise<import('../../core/router.js').Screen>}
 */
export async function open(id) {
  const banquet = await api.banquet(id);
  const body = banquet.started ? createOverview(banquet) : await createSeating(banquet);
  const name = gameTitle(banquet);

  async function remove() {
    await api.setBanquetBinned(id, true);
    await go('banquets');
    showNotice(t('banquet-deleted'), {
      action: button(t('restore'), () => api.setBanquetBinned(id, false).then(clearNotice).then(reopen)),
    });
  }

  const papers = /** @type {const} */ (['table-cards', 'seat-finder', 'score-sheets']).map((kind) =>
    toolButton('print', t(`banquet-${kind}`), () => openPreview({ kind, id }, `${name} ${t(`banquet-${kind}`)}`), {
      id: kind,
    }),
  );
  const settle = () => openPreview({ kind: 'banquet-settlement', id }, name, TABLE_FORMATS);
  const main = h(
    'main',
    { tabindex: 0 },
    h(
      'div',
      'page-heading',
      h('div', {}, h('h1', 'clip', name), h('p', 'fine', banquetFacts(banquet))),
      body.actions,
      banquet.started && button(t('banquet-settle'), settle, { id: 'settle', class: 'button primary' }),
    ),
    h(
      'div',
      'banquet-tools',
      papers,
      inviteButton({ kind: 'banquet-table', id }, banquet.tableNames),
      toolButton('bin', t('delete'), remove, { id: 'delete' }),
    ),
    body.node,
  );
  return {
    node: h('div', 'screen page banquet', topBar('banquets'), main),
    keys: banquet.started ? [{ keys: ['Mod+p'], run: settle, help: t('banquet-settle') }] : [],
    changed: body.changed,
  };
}
