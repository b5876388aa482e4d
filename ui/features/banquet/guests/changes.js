// A change to one guest, said in words and with a way back.

import { api } from '../../../core/commands.js';
import { h } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { showNotice } from '../../../core/notice.js';
import { button } from '../../../widgets/controls.js';
import { tableName } from '../../results/index.js';

/** @typedef {Pick<import('../banquet.js').StepContext, 'id' | 'refresh'>} Owner The screen that shows the banquet. */
/** @typedef {Partial<Pick<Wire.SeatedGuest, 'name' | 'table' | 'pinned' | 'absent'>>} PlainEdit */
/** @typedef {PlainEdit & { group?: string, staffNumber?: string }} GuestEdit A blank group or number is removed. */

/**
 * @param {string} text
 * @param {() => Promise<unknown>} undo
 */
export function offerUndo(text, undo) {
  const run = () => undo().then(() => showNotice(t('guests-undone')));
  showNotice(text, { action: button(t('undo'), run, { id: 'undo-change' }) });
}

/** @param {Wire.SeatedGuest} guest What tells them from a namesake. */
export const guestFacts = ({ group, staffNumber }) => [staffNumber, group].filter(Boolean).join(' · ');

/** @param {Wire.SeatedGuest} guest */
export function absenceTag({ absent, hasLeft }) {
  return (absent || hasLeft) && h('span', 'tag misfit', absent ? t('guests-no-show') : t('guests-has-left'));
}

/** @type {(before: Wire.SeatedGuest | null, now: Wire.SeatedGuest) => string} */
function kindOfChange(before, now) {
  if (now.absent && !before?.absent) return 'stays-away';
  if (!before) return 'added';
  if (before.absent && !now.absent) return 'has-come';
  return before.table === now.table ? 'corrected' : 'moved';
}

/**
 * Changes a guest or, without one, adds one. Only the fields that differ are sent, and only those are undone.
 * @param {Owner} owner
 * @param {Wire.SeatedGuest | null} before
 * @param {GuestEdit} wanted
 * @param {() => unknown} [afterwards] Called after the change, and after its undoing.
 * @returns {Promise<() => void>} Tells the user, which waits until the form that asked has gone.
 */
export async function changeGuest({ id, refresh }, before, wanted, afterwards) {
  /** @type {(field: string) => unknown} */
  const was = (field) => before?.[/** @type {keyof GuestEdit} */ (field)] ?? '';
  const changed = Object.entries(wanted).filter(([field, value]) => !before || value !== was(field));
  if (changed.length === 0) return () => {};
  const now = await api.putGuest({ id, guest: before?.number, ...Object.fromEntries(changed) });
  const show = () => Promise.all([refresh(), afterwards?.()]);
  const [{ tableNames, started }] = await Promise.all([api.banquet({ id, limit: 0 }), show()]);

  async function undo() {
    const old = Object.fromEntries(changed.map(([field]) => [field, was(field)]));
    // The old name alone might mean a namesake, or a new person.
    const personId = 'name' in old ? before?.personId : null;
    await (before
      ? api.putGuest({ id, guest: now.number, ...old, personId })
      : api.removeGuest({ id, guest: now.number }));
    await show();
  }
  const kind = kindOfChange(before, now);
  const text = t(`guests-${kind}`, { name: now.name, table: tableName(tableNames[now.table]) });
  const isSeatless = started && now.seat === null && !now.absent && kind !== 'corrected';
  return () => offerUndo(isSeatless ? t('guests-seatless', { news: text }) : text, undo);
}
