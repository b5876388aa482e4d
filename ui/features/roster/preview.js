// How a roster was read, with each guess open to correction.

import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button, field, select } from '../../widgets/controls.js';

const ENCODINGS = ['UTF-8', 'gb18030', 'Big5', 'UTF-16LE', 'UTF-16BE', 'windows-1252'];
const SEPARATORS = { ',': ',', ';': ';', '\t': 'Tab', '|': '|', '，': '，', '；': '；', ' ': '␣' };
const ROLES = /** @type {const} */ (['name', 'group', 'table']);
/** Doubts that the user can settle by saying that the preview is right. */
const DOUBTS = ['roster-headings', 'roster-columns', 'roster-sheets', 'roster-encoding'];

/** @param {Wire.Roster} roster */
const columnsOf = ({ rows }) => [...Array(Math.max(1, ...rows.map((row) => row.length))).keys()];

/**
 * @param {Wire.Roster} roster
 * @param {Wire.RosterChoices} choices
 * @param {(choices: Wire.RosterChoices) => unknown} read
 */
export function corrections(roster, choices, read) {
  const { encoding, separator, sheet, sheets, layout, rows, problem } = roster;
  /** @type {(id: string, options: [string, string][], value: string, change: (value: string) => Wire.RosterChoices) => HTMLElement} */
  const control = (id, options, value, change) =>
    field(
      t(`roster-${id}`),
      select(options, value, (chosen) => read({ ...choices, ...change(chosen) }), { id }),
    );
  /** @type {(part: keyof Wire.Layout, options: [string, string][]) => HTMLElement} */
  const place = (part, options) =>
    control(
      part,
      part === 'name' ? options : [['', t('roster-none')], ...options],
      String(layout[part] ?? ''),
      (value) => ({
        layout: { ...layout, [part]: value === '' ? null : Number(value) },
      }),
    );
  const sample = rows[layout.header ?? rows.findIndex((row) => row.some(Boolean))] ?? [];

  return h(
    'div',
    'roster-row',
    sheet !== null &&
      control(
        'sheet',
        sheets.map((name) => [name, name]),
        sheet,
        (name) => ({ sheet: name, layout: null }),
      ),
    encoding !== null &&
      control(
        'encoding',
        ENCODINGS.map((name) => [name, name === 'gb18030' ? 'GBK' : name]),
        encoding,
        (name) => ({ encoding: name }),
      ),
    separator !== null &&
      control('separator', [['', t('roster-none')], ...Object.entries(SEPARATORS)], separator, (mark) => ({
        separator: mark,
        layout: null,
      })),
    place(
      'header',
      rows.map((_, row) => [String(row), String(row + 1)]),
    ),
    ROLES.map((role) =>
      place(
        role,
        columnsOf(roster).map((column) => [String(column), `${column + 1}. ${sample[column] ?? ''}`]),
      ),
    ),
    DOUBTS.includes(problem?.code ?? '') &&
      button(t('roster-confirm'), () => read({ encoding, separator, sheet, layout }), { id: 'confirm' }),
  );
}

/** @param {Wire.Roster} roster */
export function previewTable(roster) {
  const { layout, rows } = roster;
  const columns = columnsOf(roster);
  /** @param {number} column */
  const roleOf = (column) => ROLES.find((role) => layout[role] === column);
  const head = columns.map((column) => h('th', {}, roleOf(column) ? t(`roster-${roleOf(column)}`) : column + 1));
  const body = rows.map((row, index) =>
    h(
      'tr',
      {},
      h('td', 'none', index + 1),
      columns.map((column) => h('td', roleOf(column) && index > (layout.header ?? -1) ? '' : 'none', row[column])),
    ),
  );
  return h(
    'div',
    { class: 'roster-rows panel', tabindex: 0 },
    h('table', 'list', h('thead', {}, h('tr', {}, h('td'), head)), h('tbody', {}, body)),
  );
}
