// A banquet: its seating until play starts, and the overview of all tables from then on.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { setShowingGame } from '../../core/fullscreen.js';
import { t } from '../../core/i18n.js';
import { button, toolButton } from '../../widgets/controls.js';
import { openPreview, TABLE_FORMATS } from '../../widgets/print.js';
import { banquetCopies } from '../copies/index.js';
import { banquetEntry, moveToBin } from '../game-list/index.js';
import { inviteButton } from '../invite/index.js';
import { keepsakesSection } from '../keepsakes/index.js';
import { topBar } from '../shell/index.js';
import { createOverview } from './overview.js';
import { createSeating } from './seating.js';

/**
 * @param {string} id
 * @returns {Promise<import('../../core/router.js').Screen>}
 */
export async function open(id) {
  const banquet = await api.banquet({ id });
  const body = banquet.started ? createOverview(banquet) : await createSeating(banquet);
  const entry = banquetEntry(banquet);
  const name = entry.title;
  const remove = () => moveToBin(entry, 'banquets', t('banquet-deleted'));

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
      h('div', {}, h('h1', 'clip', name), h('p', 'fine', entry.facts)),
      body.actions,
      banquet.started && button(t('banquet-settle'), settle, { id: 'settle', class: 'button primary' }),
    ),
    await banquetCopies(banquet),
    h(
      'div',
      'banquet-tools',
      papers,
      inviteButton({ kind: 'banquet-table', id }, banquet.tableNames),
      toolButton('bin', t('delete'), remove, { id: 'delete' }),
    ),
    body.node,
    await keepsakesSection(id),
  );
  return {
    node: h('div', 'screen page banquet', topBar('banquets'), main),
    keys: banquet.started ? [{ keys: ['Mod+p'], run: settle, help: t('banquet-settle') }] : [],
    shown: () => setShowingGame(banquet.started && !banquet.king),
    changed: body.changed,
    closed: () => setShowingGame(false),
  };
}
