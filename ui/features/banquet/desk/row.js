// One guest in the desk's list.

import { h, set } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { button } from '../../../widgets/controls.js';
import { tableName } from '../../results/index.js';
import { guestFacts } from '../guests/changes.js';
import { update } from '../guests/lists.js';
import { balanceOf } from './card.js';

/** @param {Wire.DeskGuest} person */
function balanceTag({ prizes, caveat }) {
  const { due, owed } = balanceOf(prizes);
  if (owed > 0) return h('span', 'tag misfit', t('desk-owed', { count: owed }));
  if (due > 0) return h('span', 'tag due', t('desk-due', { count: due }));
  if (caveat === 'awaited') return h('span', 'tag misfit', t('desk-waits'));
  return prizes.length > 0 && h('span', 'tag', t('desk-collected'));
}

/**
 * @param {import('../banquet.js').StepContext} context
 * @param {(person: Wire.DeskGuest) => void} serve
 * @param {(guest: Wire.SeatedGuest) => boolean} isServed
 */
export function createRow(context, serve, isServed) {
  /** @type {Wire.DeskGuest} */
  let person;
  const row = button('', () => serve(person), { class: 'desk-person', tabindex: -1 });
  /** @param {Wire.DeskGuest} latest */
  function show(latest) {
    const { guest } = (person = latest);
    const facts = [tableName(context.banquet.tableNames[guest.table]), guestFacts(guest)].filter(Boolean);
    set(row, { 'aria-current': isServed(guest) && 'true' });
    update(row, person, () => [
      h('strong', 'clip', guest.name),
      balanceTag(person),
      h('small', 'fine clip', facts.join(' · ')),
    ]);
  }
  return { node: h('li', {}, row), show };
}
