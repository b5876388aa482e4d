// The hand-out step: the prize desk, what is still on its shelves, and the night's last papers.

import { h, loadStylesheet } from '../../../core/dom.js';
import { loadMessages, t } from '../../../core/i18n.js';
import { link, toolButton } from '../../../widgets/controls.js';
import { emptyPage } from '../../../widgets/pieces.js';
import { openPreview, TABLE_FORMATS } from '../../../widgets/print.js';
import { banquetEntry } from '../../game-list/index.js';
import { loadLists, update } from '../guests/lists.js';
import { prizeWords } from './card.js';
import { createQueue } from './queue.js';
import { openSecondDesk } from './second-desk.js';

/** @type {(banquet: Wire.Banquet, items: Wire.DeskPrize[]) => HTMLElement} */
function itemList(banquet, items) {
  /** @param {Wire.DeskPrize} line */
  function row(line) {
    const { name, wonFor } = prizeWords(banquet, line);
    const left = line.count - line.collected;
    return h(
      'li',
      {},
      h('span', { class: 'clip', title: name }, name, ' ', h('small', 'fine', wonFor)),
      h('span', 'fine', h('b', {}, left), ` / ${line.count}`),
      h('i', { class: 'meter', style: { '--share': line.collected / line.count } }),
    );
  }
  return items.length > 0 ? h('ul', {}, items.map(row)) : h('p', 'fine', t('desk-nothing-won'));
}

/**
 * @param {import('../banquet.js').StepContext} context
 * @returns {Promise<import('../banquet.js').Step>}
 */
export async function create(context) {
  await Promise.all([loadLists(), loadMessages('banquet-desk'), loadStylesheet('features/banquet/desk/desk.css')]);
  const { id } = context;
  const [items, tools, awaited] = [h('div', 'desk-items'), h('div', 'desk-tools'), h('div')];
  const queue = createQueue(context, (desk) => update(items, desk.items, () => itemList(context.banquet, desk.items)));
  const name = () => banquetEntry(context.banquet).title;
  const settle = () => openPreview({ kind: 'banquet-settlement', id }, name(), TABLE_FORMATS);
  const certify = () => openPreview({ kind: 'podium-certificates', id }, `${name()} ${t('desk-certificates')}`);

  /** @param {Wire.Banquet} banquet */
  const drawTools = ({ next, podium }) => [
    next !== 'hand-out' && toolButton('print', t('desk-settle'), settle, { id: 'settle' }),
    podium.length > 0 && toolButton('award', t('desk-certificates'), certify, { id: 'certificates' }),
    toolButton('merge', t('desk-second'), () => openSecondDesk(context), { id: 'second-desk' }),
  ];

  const shelves = h('section', 'panel', h('h2', 'label', t('desk-by-item')), items, awaited);
  const desk = h('div', 'prize-desk', queue.people, queue.card, h('aside', {}, shelves, tools));
  const notStarted = emptyPage(t('desk-not-started'), t('desk-not-started-text'));
  return {
    node: h('div', {}, notStarted, desk),
    keys: [
      { keys: ['/'], run: queue.focus, help: t('guests-search') },
      { keys: ['Mod+p'], run: () => context.banquet.started && settle(), help: t('desk-settle') },
    ],
    shown: queue.focus,

    async show(banquet) {
      [notStarted.hidden, desk.hidden] = [banquet.started, !banquet.started];
      if (!banquet.started) return;
      const count = banquet.counts.waiting + banquet.counts.playing + banquet.counts.awaitsPaper;
      const toPlay = () => link(`banquet/${id}/play`, t('desk-tables-awaited', { count }), 'misfit desk-awaited');
      update(awaited, count, () => count > 0 && toPlay());
      update(tools, [banquet.next, banquet.podium.length], () => drawTools(banquet));
      await queue.load();
    },

    primary: ({ next }) => (next === 'hand-out' ? { label: t('desk-settle'), run: settle } : null),
  };
}
