// Who sits where: the hall, under a bar with its tools or with those of the guest in hand.

import { api } from '../../../core/commands.js';
import { h, redraw } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { throttled } from '../../../core/throttle.js';
import { button, textInput, toolButton } from '../../../widgets/controls.js';
import { confirmFirst } from '../../../widgets/dialog.js';
import { tableName } from '../../results/index.js';
import { editGuest } from '../guests/edit.js';
import { drawAgain } from './draw.js';
import { createHall } from './hall.js';
import { createHand } from './hand.js';
import { tableCard } from './table-card.js';
import { addTable, editTable } from './table-form.js';

/** A hall of so few tables is taken in at a glance. */
const NEEDS_NO_FINDER = 8;
const MOST_GUESTS_FOUND = 200;
const FIND_GAP_MS = 150;

/**
 * @param {import('../banquet.js').StepContext} context
 * @param {number} minPlayers
 */
export function createSeating(context, minPlayers) {
  const { id } = context;
  const tools = h('div', 'seating-tools');
  const finder = textInput({ id: 'find-table', placeholder: t('prepare-find'), 'aria-label': t('prepare-find') });
  const nothingFound = h('p', { class: 'fine', hidden: true }, t('prepare-nothing-found'));
  const hand = createHand(context, showHand);
  const hall = createHall(id, describe, (table, guests) =>
    tableCard(describe(table), guests, { hand, edit: () => editTable(context, table) }),
  );
  const bar = h('div', 'seating-bar panel', tools, finder);
  const node = h('section', 'seating', bar, nothingFound, hall.node);
  let [onlyMisfits, drawnTools, latest] = [false, '', 0];

  /** @param {number} size Once play has started, a table's game has its own limits. */
  const fits = (size) =>
    context.banquet.started || size === 0 || (size >= minPlayers && size <= context.banquet.details.maxPlayers);
  const misfits = () => context.banquet.tableSizes.flatMap((size, table) => (fits(size) ? [] : [table]));

  /** @type {(table: number) => import('./table-card.js').TableFacts} */
  function describe(table) {
    const { tableNames, tableSizes, details } = context.banquet;
    const [size, own] = [tableSizes[table], details.tables.find(({ number }) => number === table)];
    const misfit = fits(size) ? null : size < minPlayers ? 'few' : 'many';
    return { table, name: tableNames[table], size, misfit, own, search: finder.value.trim().toLowerCase() };
  }

  async function wantedTables() {
    const [search, { tableNames }] = [finder.value.trim().toLowerCase(), context.banquet];
    if (onlyMisfits) return misfits();
    if (!search) return [...tableNames.keys()];
    const named = [...tableNames.keys()].filter((table) => tableName(tableNames[table]).toLowerCase().includes(search));
    const guests = await api.banquetGuests({ id, search, limit: MOST_GUESTS_FOUND });
    return [...new Set([...named, ...guests.map(({ table }) => table)])];
  }

  async function show() {
    const own = ++latest;
    onlyMisfits &&= misfits().length > 0;
    const [tables] = await Promise.all([wantedTables(), hand.follow()]);
    if (own !== latest) return;
    finder.hidden = context.banquet.tableNames.length <= NEEDS_NO_FINDER && !finder.value;
    nothingFound.hidden = tables.length > 0;
    drawTools();
    await hall.show(tables);
  }

  /** Other tables are listed now, so the list is read from its top. */
  async function showFromTop() {
    await show();
    if (node.getBoundingClientRect().top < bar.getBoundingClientRect().top) node.scrollIntoView();
  }

  /** @param {boolean} wanted */
  function narrowToMisfits(wanted) {
    [onlyMisfits, finder.value] = [wanted, ''];
    return showFromTop();
  }

  async function takeBackStart() {
    const words = { title: t('prepare-reopen'), text: t('prepare-reopen-text'), action: t('prepare-reopen') };
    if (await confirmFirst(words)) await api.reopenBanquet({ id }).then(context.refresh);
  }

  function hallTools() {
    const [{ started, canReopen }, count] = [context.banquet, misfits().length];
    const revise = async () => (await import('./revision.js')).reviseRoster(context);
    const label = onlyMisfits ? t('prepare-all-tables') : t('prepare-misfits', { count });
    return [
      count > 0
        ? h(
            'div',
            {},
            button(label, () => narrowToMisfits(!onlyMisfits), { id: 'misfits', class: 'button misfit' }),
          )
        : h('h2', 'fine clip', t('prepare-seating-hint')),
      toolButton('plus', t('prepare-add-guest'), () => editGuest(context, null), { id: 'add-guest' }),
      !started && toolButton('plus', t('prepare-add-table'), () => addTable(context), { id: 'add-table' }),
      !started && toolButton('shuffle', t('prepare-draw'), () => drawAgain(context), { id: 'reseat' }),
      toolButton('people', t('prepare-revise'), revise, { id: 'revise' }),
      canReopen && toolButton('undo', t('prepare-reopen'), takeBackStart, { id: 'reopen' }),
    ];
  }

  function drawTools() {
    const { started, canReopen } = context.banquet;
    const wanted = JSON.stringify(hand.state() ?? [started, canReopen, misfits().length, onlyMisfits]);
    if (wanted !== drawnTools) redraw(tools, hand.tools() ?? hallTools());
    drawnTools = wanted;
  }

  function showHand() {
    const state = hand.state();
    // Whoever is in hand needs all the tables to choose from.
    if (state && onlyMisfits) narrowToMisfits(false);
    drawTools();
    node.dataset.hand = state?.purpose ?? '';
    hand.mark(hall.node);
  }

  const find = throttled(showFromTop, FIND_GAP_MS);
  finder.addEventListener('input', () => {
    onlyMisfits = false;
    find();
  });
  return {
    node,
    show,
    letGo: hand.letGo,
    close: hall.close,
    /** Whether there are tables that cannot play. They are then shown alone. */
    showMisfits() {
      if (misfits().length === 0) return false;
      hand.letGo();
      narrowToMisfits(true);
      return true;
    },
  };
}
