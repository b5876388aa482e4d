// Who sits where. Pick a person, then the table for them.

import { api } from '../../core/commands.js';
import { fill, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { isComposing } from '../../core/keys.js';
import { reopen } from '../../core/router.js';
import { button, textInput, toolButton } from '../../widgets/controls.js';
import { confirmFirst, openFormDialog } from '../../widgets/dialog.js';
import { form, NOTHING_TO_LOSE, submitButton } from '../../widgets/form.js';
import { icon } from '../../widgets/icons.js';
import { tableName } from '../results/index.js';
import { pickPerson } from '../seats/index.js';
import { createSeatingChoice } from './seating-choice.js';

/** @param {Wire.Banquet} banquet */
export async function createSeating({ id, tableNames }) {
  const [guests, { minPlayers, maxPlayers }] = await Promise.all([api.banquetGuests({ id }), api.rulesCard({})]);
  const cards = tableNames.map(() => h('section', 'panel'));
  const grid = h('div', 'banquet-tables seating', cards);
  const hint = h('div', { class: 'seating-hint panel', role: 'status', hidden: true });
  /** @type {Wire.SeatedGuest[][]} */
  const tables = tableNames.map(() => []);
  guests.forEach((guest) => tables[guest.table].push(guest));
  /** @type {Wire.SeatedGuest | null} */
  let picked = null;

  /** @param {Wire.SeatedGuest | null} guest */
  function pick(guest) {
    picked = guest;
    grid.querySelector('[aria-current]')?.removeAttribute('aria-current');
    if (guest) document.getElementById(`guest-${guest.number}`)?.setAttribute('aria-current', 'true');
    narrow();
    grid.classList.toggle('moving', guest !== null);
    set(hint, { hidden: !guest });
    fill(
      hint,
      guest && [
        h('span', 'clip', t('banquet-moving', { name: guest.name })),
        button(t('banquet-absent'), () => move(null)),
        button(t('cancel'), () => pick(null)),
      ],
    );
  }

  /** @param {number | null} table */
  async function move(table) {
    const guest = picked;
    if (!guest) return;
    await api.moveGuest({ id, guest: guest.number, table });
    pick(null);
    tables[guest.table] = tables[guest.table].filter((other) => other !== guest);
    drawTable(guest.table);
    if (table === null) return reopen();
    tables[table] = [...tables[table], { ...guest, table }].sort((a, b) => a.number - b.number);
    drawTable(table);
  }

  /** @param {number} table */
  function drawTable(table) {
    const count = tables[table].length;
    const fits = count === 0 || (count >= minPlayers && count <= maxPlayers);
    const people = tables[table].map((guest) =>
      h(
        'li',
        {},
        button([h('span', 'clip', guest.name), h('small', 'clip', guest.group)], () => pick(guest), {
          id: `guest-${guest.number}`,
          class: 'guest',
        }),
      ),
    );
    const size = h(
      'span',
      fits ? 'fine' : 'misfit',
      fits ? t('player-count', { count }) : t('banquet-misfit', { count }),
    );
    const here = button(t('banquet-move-here'), () => move(table), { class: 'button here' });
    fill(
      cards[table],
      h('header', {}, h('h2', 'label clip', tableName(tableNames[table])), size, here),
      h('ul', {}, people),
    );
  }

  async function start() {
    if (await confirmFirst({ title: t('banquet-start'), text: t('banquet-start-text'), action: t('banquet-start') }))
      await api.startBanquet({ id }).then(reopen);
  }

  const seating = createSeatingChoice({ hasTables: false, hasGroups: guests.some(({ group }) => group) });
  async function reseat() {
    const how = seating.read();
    if (await confirmFirst({ title: t('banquet-reseat'), text: t('banquet-reseat-text'), action: t('banquet-reseat') }))
      await api.reseat({ id, ...how }).then(reopen);
  }
  function add() {
    const title = t('banquet-add');
    const name = textInput({ 'aria-label': title, autofocus: true });
    const person = pickPerson(name, { taken: () => guests.map(({ personId }) => personId) });
    const submit = () => api.addGuest({ id, name: name.value, personId: person() }).then(reopen);
    openFormDialog(
      { title, className: 'narrow', submit, blame: () => name },
      name,
      h('div', 'actions', submitButton(t('save'))),
    );
  }

  const search = textInput({ id: 'search', placeholder: t('find-someone'), 'aria-label': t('find-someone') });
  function narrow() {
    const part = search.value.trim().toLowerCase();
    cards.forEach(
      (card, table) =>
        (card.hidden = !picked && part !== '' && !tables[table].some(({ name }) => name.toLowerCase().includes(part))),
    );
  }
  search.addEventListener('input', narrow);
  // It stands among the form's fields, but is not one of them.
  search.addEventListener('keydown', (event) => event.key === 'Enter' && !isComposing(event) && event.preventDefault());

  tables.forEach((_, table) => drawTable(table));
  const tools = h(
    'div',
    'seating-tools',
    seating.fields,
    submitButton([icon('shuffle'), h('span', {}, t('banquet-reseat'))], { id: 'reseat', class: 'button quiet' }),
    toolButton('plus', t('banquet-add'), add, { id: 'add-guest' }),
    h('p', 'fine', t('banquet-move-hint')),
    search,
  );
  return {
    node: h('div', {}, form({ submit: reseat, blame: seating.blame, ...NOTHING_TO_LOSE }, tools), grid, hint),
    actions: [button(t('banquet-start'), start, { id: 'start', class: 'button primary' })],
    changed: undefined,
  };
}
