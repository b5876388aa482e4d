// A page of tables or heats, each with whoever holds its title.

import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { diceRow } from '../../widgets/pieces.js';
import { fitted, gridOf } from './parts.js';

const MOST_A_PAGE = 9;

/** @param {number} count The pages are as even as they can be, so that the last is not left with one. */
export function pagingOf(count) {
  const pages = Math.ceil(count / MOST_A_PAGE) || 1;
  return { pages, size: Math.ceil(count / pages) };
}

/**
 * @param {Wire.BanquetTable[]} tables
 * @param {(table: Wire.BanquetTable) => string} nameOf
 * @param {number} size How many a full page has.
 */
export function championCards(tables, nameOf, size) {
  /** @param {Wire.BanquetTable} table */
  function card(table) {
    const { champion, state, progress } = table;
    const isOver = state === 'done' || state === 'vacant';
    return h(
      'li',
      { 'data-state': state, class: champion ? 'held' : '' },
      h('h2', 'clip', nameOf(table)),
      champion ? fitted(champion.name) : fitted(isOver ? t('title-vacant') : t('projector-open-title'), 'vacant'),
      champion?.dice && diceRow(champion.dice),
      state === 'playing' && progress > 0 && h('i', { class: 'meter', style: { '--share': progress } }),
    );
  }
  return h('ol', { class: 'champion-cards', style: gridOf(size) }, tables.map(card));
}
