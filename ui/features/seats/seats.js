// The list of names: adding, removing and reordering seats.

import { REPEATS } from '../../core/action.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { isComposing } from '../../core/keys.js';
import { iconButton, textInput, toolButton } from '../../widgets/controls.js';

/** @typedef {{ name: string, personId: string | null }} Seat */

/** @returns {Seat} */
export function emptySeat() {
  return { name: '', personId: null };
}

/**
 * The people of a game, to play again.
 * @param {{ players: (Seat & { unnamed: boolean, presence?: Wire.Presence, computer?: string | null })[] }} game
 * @returns {Seat[]}
 */
export function seatsOf(game) {
  return game.players
    .filter(({ presence, computer }) => presence !== 'left' && !computer)
    .map(({ name, unnamed, personId }) => ({ name: unnamed ? '' : name, personId }));
}

/** @param {Seat[]} seats As every command that starts a game takes them. */
export function whoSits(seats) {
  return { players: seats.map(({ name }) => name), people: seats.map(({ personId }) => personId) };
}

/**
 * @param {Seat[]} seats Edited in place.
 * @param {{ minPlayers: number, maxPlayers: number }} limits
 */
export function createSeats(seats, { minPlayers, maxPlayers }) {
  const list = h('ol', 'seats');
  /** @type {WeakSet<Seat>} Typed in and left, so a suggestion does not replace them. */
  const settled = new WeakSet();
  const warning = h('p', { class: 'seats-warning', role: 'status' });
  const add = toolButton('plus', t('setup-add'), () => edit(seats.length, 0, emptySeat()), {
    id: 'add-seat',
    ...REPEATS,
  });

  /** @param {number} index */
  const focus = (index) => list.querySelectorAll('input')[Math.min(index, seats.length - 1)].focus();

  /**
   * @param {number} index
   * @param {number} removed
   * @param {...Seat} added
   */
  function edit(index, removed, ...added) {
    seats.splice(index, removed, ...added);
    draw();
    focus(index);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  function move(from, to) {
    if (to >= 0 && to < seats.length) edit(to, 0, ...seats.splice(from, 1));
  }

  function shuffle() {
    const bag = seats.splice(0);
    while (bag.length > 0) seats.push(...bag.splice(Math.floor(Math.random() * bag.length), 1));
    draw();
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
      placeholder: t('player-default', { number }),
      'aria-label': t('setup-seat', { number }),
      onkeydown: (/** @type {KeyboardEvent} */ event) => onKey(event, index),
      oninput: () => {
        Object.assign(seat, { name: input.value, personId: null });
        settled.delete(seat);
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
    const names = seats.map((seat) => seat.name.trim().normalize());
    const name = names.find((name, index) => name && names.indexOf(name) < index);
    fill(warning, name && t('setup-namesakes', { name }));
  }

  function draw() {
    fill(list, seats.map(row));
    list.style.setProperty('--rows', String(Math.ceil(seats.length / 2)));
    add.disabled = seats.length >= maxPlayers;
    warnOfNamesakes();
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
      focus(index + 1);
    },
    node: h('div', {}, list, warning),
    tools: [add, toolButton('shuffle', t('setup-shuffle'), shuffle, { id: 'shuffle', ...REPEATS })],
    focus: () => focus(0),
    /** @param {Seat[]} others */
    replace: (others) => edit(0, seats.length, ...others),
  };
}
