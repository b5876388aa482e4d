// Who is at the table: no-shows and latecomers.

import { h } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { button, textInput } from '../../../widgets/controls.js';
import { form, NOTHING_TO_LOSE, submitButton } from '../../../widgets/form.js';
import { isBlank } from '../../../widgets/names.js';
import { isAboutGuest } from './outbox.js';
import { update, waitingRow } from './parts.js';

/** @param {import('./screen.js').Desk} desk */
export function createGuests({ outbox, table, game }) {
  const [list, count, queued] = [h('ul', 'captain-guests'), h('h2', 'label'), h('ol', 'noted')];
  const name = textInput({
    id: 'latecomer',
    placeholder: t('captain-latecomer'),
    'aria-label': t('captain-latecomer'),
  });
  const adding = form(
    { className: 'joining', submit: add, blame: () => name, ...NOTHING_TO_LOSE },
    name,
    submitButton(t('captain-add'), { id: 'add-latecomer', class: 'button' }),
  );
  adding.toggleAttribute('data-error-place', true);

  function add() {
    if (isBlank(name.value)) throw { code: 'empty-name' };
    outbox.add(game(), { call: 'latecomer', name: name.value }, name.value.trim());
    name.value = '';
    name.blur();
  }

  /** @type {(guest: Wire.CaptainsGuest, isWaiting: boolean) => HTMLElement} */
  function row({ number: guest, name, group, absent, hasLeft, isLatecomer }, isWaiting) {
    /** @type {(label: string, id: string, call: Wire.CaptainsCall) => HTMLElement} */
    const action = (label, id, call) =>
      button(label, () => outbox.add(game(), call, name), { id: `${id}-${guest}`, disabled: isWaiting });
    const notes = [absent ? t('captain-no-show') : hasLeft && t('board-left'), group].filter(Boolean).join(' · ');
    return h(
      'li',
      absent ? 'absent' : '',
      h('div', {}, h('span', 'clip', name), notes && h('small', 'clip fine', notes)),
      isLatecomer && action(t('undo'), 'take-back', { call: 'take-back', guest }),
      action(t(absent ? 'captain-has-come' : 'captain-no-show'), 'attend', {
        call: 'attendance',
        guest,
        absent: !absent,
      }),
    );
  }

  /** @param {import('./outbox.js').Entry} entry */
  function queuedRow(entry) {
    const item = waitingRow(table().card, entry);
    const cancel = () => outbox.discard(outbox.all().filter(({ id, isSent }) => id === entry.id && !isSent));
    if (!entry.isSent) item.append(button(t('cancel'), cancel, { class: 'button quiet' }));
    return item;
  }

  function show() {
    const [{ guests }, waiting] = [table(), outbox.waiting().filter(isAboutGuest)];
    const isWaiting = (/** @type {number} */ number) =>
      waiting.some(({ call }) => 'guest' in call && call.guest === number);
    const here = guests.filter(({ absent, hasLeft }) => !absent && !hasLeft).length;
    update(count, [here, guests.length], () => t('captain-here', { here, listed: guests.length }));
    update(list, [guests, waiting], () => guests.map((guest) => row(guest, isWaiting(guest.number))));
    update(queued, waiting, () => waiting.map(queuedRow));
  }

  return { node: h('div', 'phone-table', adding, queued, count, list), show };
}
