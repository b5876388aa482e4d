// One earlier year: its cells, how they were understood, and what is wrong under each.

import { fill, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { errorText } from '../../core/notice.js';
import { iconButton, textInput } from '../../widgets/controls.js';
import { shortName } from '../../widgets/names.js';
import { diceRow } from '../../widgets/pieces.js';
import { gameDate, gameTitle, titleThrowName } from '../results/index.js';
import { pickPerson } from '../seats/index.js';

/** @typedef {Wire.PastYearFault['cell']} Cell */

/** @type {Cell[]} */
export const CELLS = ['date', 'name', 'throw', 'note'];

let lastId = 0;

/** @type {<T>(make: (cell: Cell) => T) => Record<Cell, T>} */
const byCell = (make) => ({ date: make('date'), name: make('name'), throw: make('throw'), note: make('note') });

/** @type {(check: Wire.PastYearCheck, numberOf: (index: number) => number) => string} */
function repeatText({ sameAsGame: game, sameAsRow }, numberOf) {
  if (sameAsRow !== null) return t('past-same-row', { row: numberOf(sameAsRow) });
  if (!game) return '';
  const name = game.zhuangyuan && shortName(game, game.zhuangyuan.seat);
  const known = [gameTitle(game), game.title && gameDate(game), name];
  return t('past-same-game', { game: known.filter(Boolean).join(' · ') });
}

/**
 * @param {string} rules
 * @param {() => unknown} remove
 */
export function createPastRow(rules, remove) {
  const inputs = byCell((cell) => textInput({ 'data-cell': cell }));
  const remarks = byCell((cell) => h('p', { id: `past-remark-${++lastId}`, 'data-under': cell, role: 'status' }));
  const picked = pickPerson(inputs.name);
  const [number, understood] = [h('span', 'past-number'), h('span', 'past-understood')];
  const removeButton = iconButton('close', t('past-remove'), remove, { tabindex: -1 });
  const node = h(
    'div',
    { class: 'past-row', role: 'group' },
    number,
    // On a phone a row is a card, which has no headings above it.
    CELLS.map((cell) =>
      h('span', { class: 'past-label label', 'data-over': cell, 'aria-hidden': 'true' }, t(`past-${cell}`)),
    ),
    inputs.date,
    inputs.name,
    h('div', 'past-throw', inputs.throw, understood),
    inputs.note,
    removeButton,
    Object.values(remarks),
  );
  const isBlank = () => CELLS.every((cell) => !inputs[cell].value.trim());

  /** @type {(cell: Cell, fault: string, warning?: string) => void} */
  function remark(cell, fault, warning = '') {
    const text = fault || warning;
    if (remarks[cell].title !== text) fill(remarks[cell], text);
    set(remarks[cell], { class: fault ? 'field-error' : 'past-warning', title: text });
    set(inputs[cell], { 'aria-invalid': fault ? 'true' : false, 'aria-describedby': text ? remarks[cell].id : false });
  }

  inputs.throw.addEventListener('input', () => fill(understood));
  return {
    node,
    inputs,
    isBlank,

    /** @param {number} row */
    number(row) {
      fill(number, row);
      node.toggleAttribute('data-blank', isBlank());
      removeButton.style.visibility = isBlank() ? 'hidden' : '';
      for (const cell of CELLS) {
        const label = t('past-cell', { row, cell: t(`past-${cell}`) });
        set(inputs[cell], { 'aria-label': label, placeholder: row === 1 && isBlank() && t(`past-${cell}.example`) });
      }
    },

    /** @returns {Wire.PastYear} */
    read: () => ({ ...byCell((cell) => inputs[cell].value), personId: picked() }),

    /** @param {Wire.PastYear} year A field of one line would drop a line's end, and run two words together. */
    write: (year) => CELLS.forEach((cell) => (inputs[cell].value = year[cell].replace(/\s*[\n\t]\s*/g, ' '))),

    /**
     * @param {Wire.PastYearCheck | undefined} check
     * @param {{ isFinal: boolean, numberOf: (index: number) => number }} context
     */
    show(check, { isFinal, numberOf }) {
      const isInHand = !isFinal && node.contains(document.activeElement);
      for (const cell of CELLS) {
        const input = inputs[cell];
        const isUnfinished = isInHand && (input === document.activeElement || !input.value);
        const fault = check?.faults.find((own) => own.cell === cell);
        const isShown = fault && (!isUnfinished || input.hasAttribute('aria-invalid'));
        remark(
          cell,
          isShown ? errorText(fault.error) : '',
          check && cell === 'date' ? repeatText(check, numberOf) : '',
        );
      }
      const name = check ? titleThrowName({ rules }, check) : '';
      fill(understood, check?.dice ? diceRow(check.dice) : name !== inputs.throw.value.trim() && name);
    },
  };
}
