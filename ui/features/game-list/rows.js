// Games as rows: what, when, and who won.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button, link } from '../../widgets/controls.js';
import { diceRow } from '../../widgets/pieces.js';
import { gameEntry } from './entries.js';

const PAGE = 30;

/** @param {import('./entries.js').Entry} entry */
export function entryCells({ title, facts, standing }) {
  return [h('div', {}, h('div', 'clip', title), h('div', 'fine clip', facts)), standing];
}

/** @param {import('./entries.js').Entry} entry */
export function entryRow(entry) {
  const last = entry.isUnfinished ? h('span', 'label', t('unfinished')) : entry.dice && diceRow(entry.dice);
  return link(entry.place, [...entryCells(entry), last], 'game-row panel');
}

/**
 * Feeds the games of a query to `add`, a page now and another at each press of the returned button.
 * @param {Wire.HistoryQuery} query
 * @param {(entry: import('./entries.js').Entry) => void} add
 */
export async function pageThrough(query, add) {
  /** @type {string | null} */
  let cursor = null;
  const more = button(t('show-earlier'), load, { id: 'more' });
  async function load() {
    const page = await api.history({ ...query, limit: PAGE, cursor });
    page.games.map(gameEntry).forEach(add);
    cursor = page.nextCursor;
    more.hidden = !cursor;
  }
  await load();
  return more;
}
