// The guest who has been picked up in the seating, and what can be done with them. Each change offers its undo.

import { api } from '../../../core/commands.js';
import { h, set } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { clearNotice, showNotice } from '../../../core/notice.js';
import { button, iconButton } from '../../../widgets/controls.js';
import { tableName } from '../../results/index.js';
import { editGuest } from '../guests/edit.js';

/** @typedef {{ guest: Wire.SeatedGuest, purpose: 'move' | 'swap' }} Held */
/** @typedef {ReturnType<typeof createHand>} Hand */

/**
 * @param {import('../banquet.js').StepContext} context
 * @param {() => void} changed
 */
export function createHand(context, changed) {
  const { id } = context;
  /** @type {Held | null} */
  let held = null;

  /** @param {Held | null} now */
  function hold(now) {
    held = now;
    changed();
  }

  /** @returns {boolean} Whether anyone was in hand. */
  function letGo() {
    const guest = held?.guest;
    if (!guest) return false;
    hold(null);
    document.getElementById(`guest-${guest.number}`)?.focus({ preventScroll: true });
    return true;
  }

  /** @param {number} table */
  const captainAt = (table) => context.banquet.details.tables.find(({ number }) => number === table)?.captain ?? null;
  /** @type {(table: number, captain: number | null) => Promise<unknown>} */
  const setCaptain = (table, captain) => api.editTable({ id, table, captain, noCaptain: captain === null });

  /** @type {(change: Promise<unknown>, news: string, undo: () => Promise<unknown>) => Promise<void>} */
  async function finish(change, news, undo) {
    await change;
    letGo();
    await context.refresh();
    const takeBack = () => undo().then(clearNotice).then(context.refresh);
    showNotice(news, { action: button(t('undo'), takeBack, { id: 'undo' }) });
  }

  /** @type {(guest: Wire.SeatedGuest, edit: { table?: number, pinned?: boolean, absent?: boolean }, news: string) => Promise<void>} */
  function put({ number: guest, table, pinned, absent }, edit, news) {
    return finish(api.putGuest({ id, guest, ...edit }), news, () => api.putGuest({ id, guest, table, pinned, absent }));
  }

  /** @param {number} table */
  function moveTo(table) {
    if (!held || held.guest.table === table) return letGo();
    const words = { name: held.guest.name, table: tableName(context.banquet.tableNames[table]) };
    return put(held.guest, { table }, t('prepare-moved', words));
  }

  /** @param {Wire.SeatedGuest} other */
  function touch(other) {
    if (held?.guest.number === other.number) return letGo();
    if (held?.purpose !== 'swap') return hold({ guest: other, purpose: 'move' });
    const { guest } = held;
    if (guest.table === other.table) return showNotice(t('prepare-same-table'));
    const swap = () => api.swapGuests({ id, guest: guest.number, other: other.number });
    return finish(swap(), t('prepare-swapped', { name: guest.name, other: other.name }), swap);
  }

  /** @param {Wire.SeatedGuest} guest */
  function guestTools(guest) {
    const { name, number, table, pinned, absent } = guest;
    const captain = captainAt(table);
    const isCaptain = captain === number;
    const news = {
      pin: pinned ? t('prepare-unpinned', { name }) : t('prepare-pinned', { name }),
      captain: isCaptain ? t('prepare-not-captain', { name }) : t('prepare-is-captain', { name }),
      absent: absent ? t('prepare-is-coming', { name }) : t('prepare-is-absent', { name }),
    };
    const lead = () =>
      finish(setCaptain(table, isCaptain ? null : number), news.captain, () => setCaptain(table, captain));
    const pin = () => put(guest, { pinned: !pinned }, news.pin);
    const excuse = () => put(guest, { absent: !absent }, news.absent);
    return [
      button(t('prepare-swap'), () => hold({ guest, purpose: 'swap' }), { id: 'swap' }),
      !context.banquet.started && button(pinned ? t('prepare-unpin') : t('prepare-pin'), pin, { id: 'pin' }),
      button(isCaptain ? t('prepare-unmake-captain') : t('prepare-make-captain'), lead, { id: 'make-captain' }),
      button(absent ? t('prepare-coming') : t('prepare-not-coming'), excuse, { id: 'not-coming' }),
      iconButton('edit', t('prepare-edit-guest'), () => letGo() && editGuest(context, guest), { id: 'edit-guest' }),
    ];
  }

  return {
    touch,
    moveTo,
    letGo,
    /** All that the tools show. */
    state: () => held && { ...held, captain: captainAt(held.guest.table), started: context.banquet.started },
    tools() {
      if (!held) return null;
      const question = t(`prepare-asking-${held.purpose}`, { name: held.guest.name });
      return [
        h('h2', { class: 'clip asking', role: 'status', title: question }, question),
        ...(held.purpose === 'move' ? guestTools(held.guest) : []),
        iconButton('close', t('cancel'), letGo, { id: 'let-go' }),
      ];
    },
    /** @param {Element} part Shows in it who is in hand. */
    mark(part) {
      const was = part.querySelector('button.guest[aria-current]');
      const now = held && part.querySelector(`#guest-${held.guest.number}`);
      was?.removeAttribute('aria-current');
      if (now instanceof HTMLElement) set(now, { 'aria-current': 'true' });
    },
    /** Takes up what was done to them elsewhere. If they have left their table, they are let go. */
    async follow() {
      const before = held;
      if (!before) return;
      const { table, number } = before.guest;
      const guests = await api.banquetGuests({ id, firstTable: table, lastTable: table });
      const guest = guests.find((own) => own.number === number);
      if (held === before) hold(guest ? { ...before, guest } : null);
    },
  };
}
