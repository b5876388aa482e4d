// Finding any guest at any time, and the list of no-shows.

import { api } from '../../../core/commands.js';
import { fill, h } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { throttled } from '../../../core/throttle.js';
import { listen } from '../../../core/transport.js';
import { button, toolButton } from '../../../widgets/controls.js';
import { openDialog } from '../../../widgets/dialog.js';
import { tableName } from '../../results/index.js';
import { absenceTag, changeGuest, guestFacts } from './changes.js';
import { editGuest } from './edit.js';
import { createFilter, keptRows, loadLists, oneAtATime, searchBox, update } from './lists.js';

const ROWS_AT_A_TIME = 40;
const REFRESH_GAP_MS = 1000;

/** @param {import('../banquet.js').StepContext} context */
export async function guestSearch(context) {
  await loadLists();
  return toolButton('people', t('guests-find'), () => openGuests(context), { id: 'find-guest' });
}

/**
 * @param {import('../banquet.js').StepContext} context
 * @param {{ table?: number }} [scope] Only that table's guests.
 */
export async function openGuests(context, { table } = {}) {
  await loadLists();
  let limit = ROWS_AT_A_TIME;
  /** @type {Wire.SeatedGuest[]} */
  let found = [];
  const list = h('ul', 'guest-rows');
  const nobody = h('p', { class: 'list-nothing', role: 'status' });
  const more = button(t('guests-more'), showMore, { id: 'more-guests' });
  const scroller = h('div', 'dialog-scroll', list, nobody, more);
  const showRows = keptRows(list, (/** @type {Wire.SeatedGuest} */ guest) => guest.number, createRow);
  const search = searchBox({
    id: 'guest-search',
    label: t('guests-search'),
    onSearch: restart,
    keys: { Enter: openMatch, ArrowDown: () => list.querySelector('button')?.focus() },
  });
  const filter = createFilter({
    id: 'guest-filter',
    label: t('list-show'),
    options: [
      ['everyone', t('guests-everyone')],
      ['no-shows', t('guests-no-shows')],
    ],
    onchange: restart,
  });

  const load = oneAtATime(async () => {
    const absent = filter.chosen() === 'no-shows' || null;
    const query = { search: search.value, absent, firstTable: table, lastTable: table };
    found = await api.banquetGuests({ id: context.id, ...query, limit: limit + 1 });
    const { guests, noShows } = context.banquet;
    if (table === undefined) filter.showCounts({ everyone: guests + noShows, 'no-shows': noShows });
    showRows(found.slice(0, limit));
    more.hidden = found.length <= limit;
    fill(nobody, found.length === 0 && (absent && !search.value ? t('guests-all-here') : t('nobody-found')));
  });

  async function reload() {
    await context.refresh();
    await load();
  }

  function restart() {
    [limit, scroller.scrollTop] = [ROWS_AT_A_TIME, 0];
    return load();
  }

  function showMore() {
    limit += ROWS_AT_A_TIME;
    return load();
  }

  /** @param {Wire.SeatedGuest | null} guest */
  function edit(guest) {
    const name = found.length === 0 ? search.value.trim() : '';
    return editGuest({ id: context.id, refresh: reload }, guest, { name, table });
  }

  async function openMatch() {
    await load();
    if (found.length > 1) list.querySelector('button')?.focus();
    else if (dialog.contains(document.activeElement)) await edit(found[0] ?? null);
  }

  /** @param {Wire.SeatedGuest} guest */
  async function toggleAbsence(guest) {
    const tell = await changeGuest({ id: context.id, refresh: reload }, guest, { absent: !guest.absent });
    tell();
    search.focus();
    search.select();
  }

  function createRow() {
    const node = h('li');
    /** @param {Wire.SeatedGuest} guest */
    const draw = (guest) => [
      h('span', 'guest-name', h('strong', { class: 'clip', title: guest.name }, guest.name), absenceTag(guest)),
      h('span', 'fine clip', guestFacts(guest)),
      h('span', 'label clip', tableName(context.banquet.tableNames[guest.table])),
      button(guest.absent ? t('guests-mark-here') : t('guests-mark-absent'), () => toggleAbsence(guest), {
        id: `absence-${guest.number}`,
        class: 'button absence',
      }),
      toolButton('edit', t('guests-edit'), () => edit(guest), {
        id: `edit-guest-${guest.number}`,
        class: 'button quiet edit-guest',
      }),
    ];
    return { node, show: (/** @type {Wire.SeatedGuest} */ guest) => update(node, guest, () => draw(guest)) };
  }

  await load();
  const title = table === undefined ? t('guests-title') : tableName(context.banquet.tableNames[table]);
  const add = toolButton('plus', t('guests-add'), () => edit(null), { id: 'new-guest' });
  const tools = h('div', 'list-tools', search, filter.node, add);
  const dialog = openDialog({ title, className: 'wide guest-list' }, tools, scroller);
  const listening = listen('changed', throttled(reload, REFRESH_GAP_MS));
  dialog.addEventListener('close', () => listening.then((stop) => stop()));
}
