// Drawing the tables again, around those who stay.

import { api } from '../../../core/commands.js';
import { h } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { openFormDialog } from '../../../widgets/dialog.js';
import { NOTHING_TO_LOSE, submitButton } from '../../../widgets/form.js';

/** @param {Wire.Banquet} banquet The size that keeps the number of tables that are drawn. */
function presentSize({ tableSizes, details }) {
  const reserved = new Set(details.tables.filter((table) => table.reserved).map(({ number }) => number));
  const sizes = tableSizes.filter((size, table) => size > 0 && !reserved.has(table));
  const size = Math.ceil(sizes.reduce((sum, own) => sum + own, 0) / sizes.length);
  return size > 1 ? Math.min(size, details.maxPlayers) : undefined;
}

/** @param {import('../banquet.js').StepContext} context */
export async function drawAgain({ id, banquet, refresh }) {
  const [{ createSeatingChoice }, guests] = await Promise.all([
    import('../../roster/index.js'),
    api.banquetGuests({ id }),
  ]);
  const hasGroups = guests.some(({ group }) => group);
  const seating = createSeatingChoice({ hasTables: false, hasGroups, tableSize: presentSize(banquet) });
  const submit = () => api.reseat({ id, ...seating.read() }).then(refresh);
  openFormDialog(
    { title: t('prepare-draw'), className: 'prepare-form', submit, blame: seating.blame, ...NOTHING_TO_LOSE },
    h('p', {}, t('prepare-draw-text')),
    h('div', 'details-row', seating.fields),
    h('div', 'actions', submitButton(t('prepare-draw'), { id: 'draw' })),
  );
}
