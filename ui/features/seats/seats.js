// The list of names: adding, removing and reordering seats.

import { REPEATS, runAction } from '../../core/action.js';
import { fill, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { isComposing } from '../../core/keys.js';
import { isTouch } from '../../core/pointer.js';
import { iconButton, textInput, toolButton } from '../../widgets/controls.js';
import { emptySeat, plainName } from './people.js';

/** @typedef {import('./people.js').Seat} Seat */

/** Up to so many seats are roomy, and beyond the second figure they stand in three columns. */
const [ROOMY, TWO_COLUMNS] = [8, 12];
/** Pasted text with a separator, a space after Chinese or a number in front may be a list; the backend tells. */
const MAY_BE_A_LIST = /[\n\t,，、;；]|[^\0-\u2e7f]\s+\S|^\d/;

/**
 * @param {Seat[]} seats Edited in place.
 * @param {{ minPlayers: number, maxPlayers: number }} limits
 * @param {() => unknown} [onChange] Called when seats come, go or move.
 */
export function createSeats(seats, { minPlayers, maxPlayers }, onChange) {
  const list = h('ol', 'seats');
  /** @type {WeakSet<Seat>} Typed in and left, so a suggestion does not replace them. */
  const settled = new WeakSet();
  const warning = h('p', { class: 'seats-warning', role: 'status' });
  const news = h('p', { class: 'seats-news', role: 'status' });
  const add = toolButton('plus', t('setup-add'), addSeat, { id: 'add-seat', ...REPEATS });

  /** @param {number} index */
  const focus = (index) => list.querySelectorAll('input')[Math.min(index, seats.length - 1)].focus();
  /** On a touch screen the focus raises a keyboard over half the page, so it only moves for someone who is typing. */
  const mayFocus = () => !isTouch() || Boolean(document.activeElement?.matches('.seats input'));

  /**
   * @param {number} index
   * @param {number} removed
   * @param {...Seat} added
   */
  function edit(index, removed, ...added) {
    const movesFocus = mayFocus();
    seats.splice(index, removed, ...added);
    draw();
    if (movesFocus) focus(index);
    onChange?.();
  }

  function addSeat() {
    edit(seats.length, 0, emptySeat());
    focus(seats.length - 1);
  }

  /**
   * @param {Seat[]} others
   * @param {string} [words] What happened, shown until the seats next change.
   */
  function replace(others, words) {
    const blanks = Array.from({ length: Math.max(0, minPlayers - others.length) }, emptySeat);
    edit(0, seats.length, ...others, ...blanks);
    fill(news, words);
    if (words) news.scrollIntoView({ block: 'nearest' });
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  function move(from, to) {
    if (to >= 0 && to < seats.length) edit(to, 0, ...seats.splice(from, 1));
  }

  /**
   * @param {ClipboardEvent} event
   * @param {Seat} seat
   */
  function onPaste(event, seat) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const text = event.clipboardData?.getData('text/plain').trim() ?? '';
    if (!MAY_BE_A_LIST.test(text)) return;
    event.preventDefault();
    const isOverwritten = input.selectionStart === 0 && input.selectionEnd === input.value.length;
    const staying = seats.filter((other) => other !== seat || !isOverwritten);
    /** @param {string} name */
    function type(name) {
      input.setRangeText(name, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
      input.dispatchEvent(new Event('input', { bubbles: true }));
    }
    const table = { seats: staying, maxPlayers, replace };
    runAction(input, async () => (await import('./paste.js')).pasteNames(text, table, type));
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} index
   */
  function onKey(event, index) {
    if (isComposing(event)) return;
    // Enter goes on to the next name, and only in the last is left to the form.
    if (event.key === 'Enter' && !event.repeat && index + 1 < seats.length) {
      event.preventDefault();
      focus(index + 1);
    } else if (event.altKey && (event.key === 'ArrowUp' || event.key === 'ArrowDown')) {
      event.preventDefault();
      move(index, index + (event.key === 'ArrowUp' ? -1 : 1));
    }
  }

  /**
   * @param {Seat} seat
   * @param {number} index
   */
  function row(seat, index) {
    const number = index + 1;
    const input = textInput({
      value: seat.name,
      autocapitalize: 'words',
      enterkeyhint: number < seats.length ? 'next' : 'go',
      placeholder: t('player-default', { number }),
      'aria-label': t('setup-seat', { number }),
      onkeydown: (/** @type {KeyboardEvent} */ event) => onKey(event, index),
      onpaste: (/** @type {ClipboardEvent} */ event) => onPaste(event, seat),
      oninput: () => {
        Object.assign(seat, { name: input.value, personId: null });
        settled.delete(seat);
        fill(news);
        warnOfNamesakes();
      },
      onchange: () => seat.name.trim() && settled.add(seat),
    });
    const tools = [
      iconButton('up', t('setup-earlier', { number }), () => move(index, index - 1), {
        disabled: index === 0,
        tabindex: -1,
      }),
      iconButton('down', t('setup-later', { number }), () => move(index, number), {
        disabled: number === seats.length,
        tabindex: -1,
      }),
      iconButton('close', t('setup-remove', { number }), () => edit(index, 1), {
        disabled: seats.length <= minPlayers,
      }),
    ];
    return h('li', { 'data-error-place': true }, h('span', 'seat-number', number), input, tools);
  }

  function warnOfNamesakes() {
    const names = seats.map(plainName);
    const name = names.find((name, index) => name && names.indexOf(name) < index);
    fill(warning, name && t('setup-namesakes', { name }));
  }

  function draw() {
    fill(list, seats.map(row));
    const columns = seats.length > TWO_COLUMNS ? 3 : 2;
    set(list, {
      'data-columns': columns,
      style: { '--columns': columns, '--rows': Math.ceil(seats.length / columns) },
    });
    list.classList.toggle('tight', seats.length > ROOMY);
    fill(news);
    add.disabled = seats.length >= maxPlayers;
    warnOfNamesakes();
    list.dispatchEvent(new Event('seatsdrawn', { bubbles: true }));
  }

  /** The seat being typed in, or else the first without a name; -1 if every seat is settled. */
  function openSeat() {
    const focused = [...list.querySelectorAll('input')].findIndex((input) => input === document.activeElement);
    return focused >= 0 && !seats[focused].personId && !settled.has(seats[focused])
      ? focused
      : seats.findIndex(({ name }) => !name.trim());
  }

  draw();
  return {
    all: seats,
    typed: () => seats[openSeat()]?.name.trim() ?? '',
    /** @param {Wire.Person} person */
    seat({ id, name }) {
      const index = openSeat() < 0 ? seats.length : openSeat();
      if (index >= maxPlayers) return;
      edit(index, 1, { name, personId: id });
      if (mayFocus()) focus(index + 1);
    },
    node: h('div', 'seats-place', list, warning, news),
    add,
    focus: () => mayFocus() && focus(0),
    replace,
    askForList: async () => (await import('./paste.js')).openPasteDialog('', { seats, maxPlayers, replace }),
  };
}
