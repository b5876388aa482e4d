// The rows of earlier years: moving among them, pasting into them, and having them checked.

import { runAction } from '../../core/action.js';
import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { isComposing } from '../../core/keys.js';
import { showError } from '../../core/notice.js';
import { CELLS, createPastRow } from './past-row.js';

const FIRST_ROWS = 12;

/** @typedef {ReturnType<typeof createPastRow>} Row */

/** @param {{ rules: string, onCount: (rows: number) => void, onLeftOut: (lines: string[]) => void }} spec */
export function createPastGrid({ rules, onCount, onLeftOut }) {
  /** @type {Row[]} */
  const rows = [];
  const body = h('div', { class: 'past-rows', oninput: keepSpareRow, onkeydown: move, onpaste: paste });
  let latestCheck = 0;
  // Only once the focus has arrived is it known which row is still being typed.
  body.addEventListener('focusout', () => setTimeout(() => body.isConnected && check().catch(showError)));

  /** @param {number} index */
  function addRow(index) {
    const row = createPastRow(rules, () => remove(row));
    body.insertBefore(row.node, rows[index]?.node ?? null);
    rows.splice(index, 0, row);
    return row;
  }

  function keepSpareRow() {
    while (rows.length < FIRST_ROWS || !rows[rows.length - 1].isBlank()) addRow(rows.length);
    rows.forEach((row, index) => row.number(index + 1));
    onCount(rows.filter((row) => !row.isBlank()).length);
  }

  /** @param {Row} row */
  function remove(row) {
    const index = rows.indexOf(row);
    rows.splice(index, 1);
    row.node.remove();
    keepSpareRow();
    rows[index].inputs.date.focus();
    return check();
  }

  /** @param {Event} event */
  function placeOf({ target }) {
    const index = rows.findIndex(({ node }) => target instanceof Node && node.contains(target));
    return { index, cell: CELLS.find((cell) => rows[index]?.inputs[cell] === target) };
  }

  /** @param {KeyboardEvent} event Enter starts the next row; in an empty one it is left to save. */
  function move(event) {
    const { index, cell } = placeOf(event);
    if (!cell || event.defaultPrevented || isComposing(event) || event.ctrlKey || event.metaKey) return;
    const next = {
      Enter: rows[index].isBlank() ? undefined : rows[index + 1]?.inputs.date,
      ArrowDown: rows[index + 1]?.inputs[cell],
      ArrowUp: rows[index - 1]?.inputs[cell],
    }[event.key];
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.select();
  }

  /** @param {ClipboardEvent} event Whole rows go in above an empty row, or else below this one: over nothing. */
  function paste(event) {
    const { index, cell } = placeOf(event);
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const isTable = /[\t\n\r]/.test(text.trim());
    const isRows = rows[index]?.isBlank() ? isTable || cell === 'date' : isTable && cell !== 'note';
    if (cell && isTable && fillDown(index, cell, text)) return event.preventDefault();
    if (!cell || !isRows) return undefined;
    event.preventDefault();
    const here = rows[index];
    return runAction(body, async () => {
      const pasted = await api.pastedYears({ text });
      const first = rows.indexOf(here) + (here.isBlank() ? 0 : 1);
      pasted.rows.forEach((year, offset) => addRow(first + offset).write(year));
      keepSpareRow();
      onLeftOut(pasted.leftOut);
      const isOnlyDate = pasted.rows.length === 1 && !pasted.rows[0].name;
      (isOnlyDate ? rows[first].inputs.name : rows[first + pasted.rows.length].inputs.date).focus();
      await check();
      document.activeElement?.scrollIntoView({ block: 'nearest' });
    });
  }

  /**
   * One column of a spreadsheet goes beside the rows that are there, if they have room for it.
   * @type {(index: number, cell: Wire.PastYearFault['cell'], text: string) => boolean}
   */
  function fillDown(index, cell, text) {
    const lines = text.trimEnd().split(/\r\n?|\n/);
    const free = rows.slice(index, index + lines.length).filter((row) => !row.isBlank() && !row.inputs[cell].value);
    if (text.includes('\t') || free.length < lines.length) return false;
    free.forEach((row, line) => (row.inputs[cell].value = lines[line].trim()));
    check().catch(showError);
    return true;
  }

  /** @param {{ isFinal?: boolean }} [options] Until then, the row in hand is not told what it still lacks. */
  async function check({ isFinal = false } = {}) {
    const [own, asked] = [++latestCheck, rows.filter((row) => !row.isBlank())];
    const typed = asked.map((row) => row.read());
    const checks = await api.checkPastYears({ rows: typed });
    if (own === latestCheck || isFinal) {
      const numberOf = (/** @type {number} */ index) => rows.indexOf(asked[index]) + 1;
      for (const row of rows) row.show(checks[asked.indexOf(row)], { isFinal, numberOf });
    }
    return { rows: typed, checks };
  }

  keepSpareRow();
  const head = h(
    'div',
    { class: 'past-row past-head', 'aria-hidden': 'true' },
    h('span'),
    CELLS.map((cell) => h('span', 'label', t(`past-${cell}`))),
  );
  return {
    node: h('div', 'past-grid', head, body),
    check,
    isBlank: () => rows.every((row) => row.isBlank()),
    focus: () => rows[0].inputs.date.focus(),
    focusFault() {
      const input = body.querySelector('[aria-invalid]');
      if (input instanceof HTMLElement) input.focus();
      input?.closest('.past-row')?.scrollIntoView({ block: 'nearest' });
    },
  };
}
