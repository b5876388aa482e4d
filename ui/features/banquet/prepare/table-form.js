// One table: its name, its captain, whether the draw leaves it alone, and prizes of its own.

import { api } from '../../../core/commands.js';
import { h } from '../../../core/dom.js';
import { loadMessages, t } from '../../../core/i18n.js';
import { showNotice } from '../../../core/notice.js';
import { checkbox, field, select, textInput } from '../../../widgets/controls.js';
import { openFormDialog } from '../../../widgets/dialog.js';
import { hasEdits, submitButton } from '../../../widgets/form.js';
import { tableName } from '../../results/index.js';
import { ifEdited } from './details.js';
import { createTierRows, prizeHead } from './prize-rows.js';

/** @type {(id: string, label: string, checked: boolean, onchange?: (on: boolean) => unknown) => ReturnType<typeof checkbox>} */
function option(id, label, checked, onchange) {
  const box = checkbox(label, checked, onchange);
  box.input.id = id;
  return box;
}

/** @param {import('../banquet.js').StepContext} context */
export function addTable(context) {
  const name = textInput({ id: 'table-name', placeholder: t('prepare-next-number'), autofocus: true });
  const reserved = option('reserved', t('prepare-reserve'), false);
  let added = '';

  async function submit() {
    const table = await api.editTable({ id: context.id, name: name.value, reserved: reserved.input.checked });
    await context.refresh();
    added = tableName(context.banquet.tableNames[table]);
  }

  const dialog = openFormDialog(
    { title: t('prepare-add-table'), className: 'prepare-form', submit, blame: () => name },
    field(t('prepare-table-name'), name),
    reserved.node,
    h('div', 'actions', submitButton(t('save'), { id: 'save' })),
  );
  dialog.addEventListener('close', () => added && showNotice(t('prepare-table-added', { table: added })));
}

/**
 * @param {import('../banquet.js').StepContext} context
 * @param {number} table
 */
export async function editTable({ id, banquet, refresh }, table) {
  const own = banquet.details.tables.find(({ number }) => number === table);
  await loadMessages('terms');
  const [guests, tiers] = await Promise.all([
    api.banquetGuests({ id, firstTable: table, lastTable: table }),
    createTierRows(banquet, own?.items ?? banquet.details.items),
  ]);
  const name = textInput({ id: 'table-name', value: banquet.tableNames[table], autofocus: true });
  /** @type {[string, string][]} */
  const people = guests.map((guest) => [String(guest.number), guest.name]);
  const captain = select([['', t('prepare-no-captain')], ...people], String(own?.captain), () => {}, { id: 'captain' });
  const captainField = field(t('prepare-captain'), captain);
  const reserved = option('reserved', t('prepare-reserve'), Boolean(own?.reserved));
  const list = h('table', { class: 'list prize-rows', hidden: !own?.items }, prizeHead(), tiers.node);
  const hasList = option('own-prizes', t('prepare-table-prizes'), Boolean(own?.items), (on) => (list.hidden = !on));

  function editedItems() {
    if (!hasList.input.checked) return own?.items ? [] : undefined;
    return !own?.items || hasEdits(list) ? tiers.read() : undefined;
  }

  async function submit() {
    const lead = hasEdits(captainField) && (captain.value ? { captain: Number(captain.value) } : { noCaptain: true });
    await api.editTable({
      id,
      table,
      name: ifEdited(name),
      reserved: reserved.input.checked,
      items: editedItems(),
      ...lead,
    });
    await refresh();
  }

  openFormDialog(
    {
      title: tableName(banquet.tableNames[table]),
      className: 'prepare-form table-form',
      submit,
      blame: (error) => (error.code === 'table-name-taken' ? name : tiers.blame(error)),
    },
    h(
      'div',
      'dialog-scroll',
      h('div', 'details-row', field(t('prepare-table-name'), name), captainField),
      !banquet.started && reserved.node,
      hasList.node,
      list,
    ),
    h('div', 'actions', submitButton(t('save'), { id: 'save' })),
  );
  name.select();
}
