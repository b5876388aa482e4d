// How a roster was read, with each guess open to correction.

import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { field, select } from '../../widgets/controls.js';

const ENCODINGS = ['UTF-8', 'gb18030', 'Big5', 'UTF-16LE', 'UTF-16BE', 'windows-1252'];
const SEPARATORS = { ',': ',', ';': ';', '\t': 'Tab', '|': '|', '，': '，', '；': '；', ' ': '␣' };
const ROLES = /** @type {const} */ (['name', 'group', 'table']);
/** No sheet can be called this. */
const ALL_SHEETS = '*';

/**
 * The choice that settles a doubt about the whole file by saying that the preview is right.
 * @param {Wire.Roster} roster
 * @returns {Wire.RosterChoices | undefined}
 */
export function confirmation({ problem, encoding, sheet, layout }) {
  /** @type {Record<string, Wire.RosterChoices>} */
  const answers = {
    'roster-encoding': { encoding },
    'roster-sheets': { sheet },
    'roster-headings': { layout },
    'roster-columns': { layout },
  };
  return answers[problem?.code ?? ''];
}

/** @param {Wire.Roster} roster A few names are little to guess from, so a rare encoding is likely a wrong one. */
export const hasRareEncoding = ({ encoding }) => encoding !== null && !ENCODINGS.includes(encoding);

/**
 * @param {Wire.Roster} roster
 * @param {Wire.RosterChoices} choices
 * @param {(choices: Wire.RosterChoices) => unknown} read
 */
export function corrections(roster, choices, read) {
  const { encoding, separator, sheet, sheets, layout, rows } = roster;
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
      (value) => ({ layout: { ...layout, [part]: value === '' ? null : Number(value) } }),
    );
  /** @type {(name: string) => [string, string]} */
  const named = (name) => [name, name === 'gb18030' ? 'GBK' : name];
  const width = Math.max(1, ...rows.map((row) => row.length));
  const sample = rows[layout.header ?? rows.findIndex((row) => row.length === width)] ?? [];
  /** @type {[string, string][]} */
  const columns = Array.from({ length: width }, (_, column) => [
    String(column),
    `${column + 1}. ${sample[column]?.slice(0, 40) ?? ''}`,
  ]);

  return h(
    'div',
    'roster-row roster-corrections',
    sheet !== null &&
      sheets.length > 1 &&
      control(
        'sheet',
        [...sheets.map(named), [ALL_SHEETS, t('roster-all-sheets')]],
        choices.allSheets ? ALL_SHEETS : sheet,
        (name) => ({ sheet: name === ALL_SHEETS ? null : name, allSheets: name === ALL_SHEETS, layout: null }),
      ),
    encoding !== null &&
      control('encoding', [...new Set([...ENCODINGS, encoding])].map(named), encoding, (name) => ({ encoding: name })),
    separator !== null &&
      control('separator', [['', t('roster-none')], ...Object.entries(SEPARATORS)], separator, (mark) => ({
        separator: mark,
        layout: null,
      })),
    !choices.allSheets && [
      place(
        'header',
        rows.map((_, row) => [String(row), String(row + 1)]),
      ),
      ...ROLES.map((role) => place(role, columns)),
    ],
  );
}
