// Seating a pasted list of names. The backend reads it; whatever it does not take for a name is shown.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { errorText } from '../../core/notice.js';
import { openFormDialog } from '../../widgets/dialog.js';
import { submitButton } from '../../widgets/form.js';
import { joined } from './people.js';

/**
 * @typedef {object} Table
 * @property {import('./people.js').Seat[]} seats Those who stay.
 * @property {number} maxPlayers
 * @property {(seats: import('./people.js').Seat[], news: string) => void} replace
 */

/**
 * @param {string} text
 * @param {Table} table
 */
async function read(text, { seats, maxPlayers }) {
  const { names, leftOut } = await api.readNames({ text });
  const all = joined(
    seats,
    names.map((name) => ({ name, personId: null })),
  );
  const added = all.length - joined(seats, []).length;
  const news = [
    t('paste-seated', { count: added }),
    added < names.length && t('paste-already', { count: names.length - added }),
  ];
  const tooMany = all.length > maxPlayers && t('paste-too-many', { count: all.length, max: maxPlayers });
  return {
    all,
    leftOut,
    only: names.length + leftOut.length === 1 && (names[0] ?? text),
    news: news.filter(Boolean).join(' '),
    problem: names.length === 0 ? t('error-roster-empty') : tooMany,
  };
}

/**
 * Seats a list at once if all of it is names and they fit. Any other is shown first.
 * @param {string} text
 * @param {Table} table
 * @param {(name: string) => void} type For text that turns out to be no list.
 */
export async function pasteNames(text, table, type) {
  const reading = await read(text, table).catch(() => null);
  if (reading?.only) type(reading.only);
  else if (reading && !reading.problem && reading.leftOut.length === 0) table.replace(reading.all, reading.news);
  else await openPasteDialog(text, table);
}

/**
 * @param {string} text
 * @param {Table} table
 */
export async function openPasteDialog(text, table) {
  const list = h('textarea', {
    id: 'pasted',
    rows: 7,
    placeholder: t('paste-hint'),
    'aria-label': t('paste-title'),
    spellcheck: 'false',
  });
  list.defaultValue = text;
  const preview = h('div', { class: 'paste-preview', role: 'status' });

  /** @param {Awaited<ReturnType<typeof read>>} reading */
  function describe({ all, leftOut, problem }) {
    const seats = all.map(({ name }, index) =>
      h('li', {}, h('span', 'seat-number', index + 1), h('span', 'clip', name)),
    );
    const lines = leftOut.map((line) => h('q', {}, line));
    return [
      problem && h('p', 'seats-warning', problem),
      lines.length > 0 && h('p', 'left-out fine', t('paste-left-out'), lines),
      h('ol', {}, seats.slice(0, 2 * table.maxPlayers)),
    ];
  }

  async function show() {
    const shown = list.value;
    const failed = (/** @type {unknown} */ error) => h('p', 'seats-warning', errorText(error));
    const content = shown.trim() && (await read(shown, table).then(describe, failed));
    if (shown === list.value) fill(preview, content);
  }

  async function seat() {
    const { all, news, problem } = await read(list.value, table);
    if (problem) {
      list.focus();
      return false;
    }
    // Closing gives the focus back to where it was, so the seats are drawn after that.
    dialog.close();
    return table.replace(all, news);
  }

  list.addEventListener('input', show);
  await show();
  const dialog = openFormDialog(
    {
      title: t('paste-title'),
      className: 'paste',
      submit: seat,
      blame: () => list,
      isChanged: () => list.value !== list.defaultValue,
    },
    h('div', 'dialog-scroll', list, preview),
    h('div', 'actions', submitButton(t('paste-seat'), { id: 'seat-pasted' })),
  );
}
