// The first step: what the banquet is, what it is played for, and who sits where.

import { api } from '../../../core/commands.js';
import { h, loadStylesheet } from '../../../core/dom.js';
import { loadMessages, t } from '../../../core/i18n.js';
import { showNotice } from '../../../core/notice.js';
import { confirmFirst } from '../../../widgets/dialog.js';
import { createInvitation } from './invitation.js';
import { createPapers } from './papers.js';
import { createPrizeTile } from './prize-tile.js';
import { createSeating } from './seating.js';

/**
 * @param {import('../banquet.js').StepContext} context
 * @returns {Promise<import('../banquet.js').Step>}
 */
export async function create(context) {
  const [{ minPlayers }] = await Promise.all([
    api.rulesCard({}),
    loadMessages('banquet-prepare'),
    ...['tiles', 'seating', 'forms'].map((name) => loadStylesheet(`features/banquet/prepare/${name}.css`)),
  ]);
  const tiles = [createInvitation(context), createPrizeTile(context), createPapers(context)];
  const seating = createSeating(context, minPlayers);

  async function start() {
    const { id, banquet } = context;
    if (seating.showMisfits()) {
      const sizes = { min: minPlayers, max: banquet.details.maxPlayers };
      return showNotice(t('prepare-misfits-first', sizes), { kind: 'error' });
    }
    const { reprint } = await api.cardsToReprint({ id });
    const text = t('prepare-start-text', { stale: reprint.length });
    if (!(await confirmFirst({ title: t('prepare-start'), text, action: t('prepare-start') }))) return;
    await api.startBanquet({ id });
    await context.goTo('play');
  }

  const tileRow = h(
    'div',
    'prepare-tiles',
    tiles.map(({ node }) => node),
  );
  return {
    node: h('div', 'prepare', tileRow, seating.node),
    show: (banquet) => Promise.all([seating, ...tiles].map((part) => part.show(banquet))),
    primary: ({ started }) => (started ? null : { label: t('prepare-start'), run: start }),
    keys: [{ keys: ['Escape'], run: seating.letGo }],
    close: seating.close,
  };
}
