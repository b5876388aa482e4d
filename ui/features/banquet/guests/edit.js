// One guest as a form: a latecomer to add, or someone to correct, move or mark as a no-show.

import { api } from '../../../core/commands.js';
import { h } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { showNotice } from '../../../core/notice.js';
import { button, checkbox, field, select, textInput, toolButton } from '../../../widgets/controls.js';
import { confirmFirst, openFormDialog } from '../../../widgets/dialog.js';
import { submitButton } from '../../../widgets/form.js';
import { tableName } from '../../results/index.js';
import { absenceTag, changeGuest, guestFacts } from './changes.js';
import { loadLists, oneAtATime, update } from './lists.js';

const ANY_TABLE = '';
const MOST_MATCHES = 3;

/**
 * @param {Wire.Banquet} banquet
 * @param {number | undefined} table
 */
function tableChoice({ tableNames, tableSizes }, table) {
  /** @type {[string, string][]} */
  const options = tableNames.map((name, index) => [
    String(index),
    t('guests-table-option', { table: tableName(name), count: tableSizes[index] }),
  ]);
  if (table === undefined) options.unshift([ANY_TABLE, t('guests-any-table')]);
  return select(options, String(table ?? ANY_TABLE), () => {}, { id: 'guest-table' });
}

/**
 * @param {import('./changes.js').Owner} owner
 * @param {Wire.SeatedGuest | null} guest
 * @param {object} [options]
 * @param {string} [options.name] For a new guest, as is `table`.
 * @param {number} [options.table]
 * @param {() => unknown} [options.saved] Called after a change, and after its undoing.
 */
export async function editGuest(owner, guest, { name: typed, table: wanted, saved } = {}) {
  const { id } = owner;
  const [banquet] = await Promise.all([api.banquet({ id, limit: 0 }), loadLists()]);
  const name = textInput({ id: 'guest-name', value: guest?.name ?? typed, autofocus: true });
  const staffNumber = textInput({ id: 'guest-number', value: guest?.staffNumber });
  const group = textInput({ id: 'guest-group', value: guest?.group });
  const table = tableChoice(banquet, guest?.table ?? wanted);
  const pinned = checkbox(t('guests-pinned'), guest?.pinned ?? false);
  const absent = checkbox(t('guests-no-show'), guest?.absent ?? false);
  const matches = h('div', { class: 'guest-matches', role: 'status' });
  const place = () => (table.value === ANY_TABLE ? {} : { table: Number(table.value) });
  [pinned.input.id, absent.input.id] = ['guest-pinned', 'guest-absent'];

  /** @type {(who: Wire.SeatedGuest | null, edit: import('./changes.js').GuestEdit) => Promise<void>} */
  async function change(who, edit) {
    const tell = await changeGuest(owner, who, edit, saved);
    dialog.close();
    tell();
  }

  function save() {
    const texts = { name: name.value, staffNumber: staffNumber.value, group: group.value };
    return change(guest, { ...texts, ...place(), pinned: pinned.input.checked, absent: absent.input.checked });
  }

  /** @param {Wire.SeatedGuest} who */
  async function remove({ name, number }) {
    const words = { title: t('guests-remove'), text: t('guests-remove-text', { name }), action: t('guests-remove') };
    if (!(await confirmFirst(words))) return;
    await api.removeGuest({ id, guest: number });
    dialog.close();
    await Promise.all([owner.refresh(), saved?.()]);
    showNotice(t('guests-removed', { name }));
  }

  /** @param {Wire.SeatedGuest} known */
  function match(known) {
    const facts = [guestFacts(known), tableName(banquet.tableNames[known.table])].filter(Boolean).join(' · ');
    const take = () => change(known, { ...place(), absent: false });
    const who = h('span', 'clip', known.name, ' ', h('small', 'fine', facts));
    return h('div', {}, who, absenceTag(known), button(t('guests-is-this-one'), take, { class: 'button same-guest' }));
  }

  // Most latecomers are on the list already, as no-shows or at another table.
  const showMatches = oneAtATime(async () => {
    const search = name.value.trim();
    const found = search ? await api.banquetGuests({ id, search, limit: MOST_MATCHES }) : [];
    update(matches, found, () => [found.length > 0 && h('p', 'label', t('guests-on-the-list')), found.map(match)]);
  });
  if (!guest) name.addEventListener('input', showMatches);

  const dialog = openFormDialog(
    {
      title: guest ? t('guests-edit-title') : t('guests-add'),
      className: 'guest-form',
      submit: save,
      blame: ({ code }) => (code === 'empty-name' ? name : code === 'player-count' && table),
    },
    h(
      'div',
      'guest-fields',
      field(t('guests-name'), name),
      field(t('guests-table'), table),
      field(t('guests-number'), staffNumber),
      field(t('guests-group'), group),
      guest && absent.node,
      !banquet.started && pinned.node,
    ),
    matches,
    h(
      'div',
      'actions',
      guest && toolButton('bin', t('guests-remove'), () => remove(guest), { id: 'remove-guest' }),
      submitButton(guest ? t('save') : t('guests-add-now'), { id: 'save-guest' }),
    ),
  );
  if (!guest) await showMatches();
}
