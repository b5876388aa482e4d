// Games as rows: what, when, and who won.

import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { link } from '../../widgets/controls.js';
import { diceRow } from '../../widgets/pieces.js';

/** @param {import('./entries.js').Entry} entry */
export function entryCells({ title, facts, standing, tag }) {
  const details = h('div', 'fine clip', tag && [h('span', 'tag', tag), ' '], facts);
  return [h('div', {}, h('div', 'clip', title), details), standing];
}

/** @param {import('./entries.js').Entry} entry */
export function entryRow(entry) {
  const last = entry.isUnfinished ? h('span', 'label', t('unfinished')) : entry.dice && diceRow(entry.dice);
  return link(entry.place, [...entryCells(entry), last], 'game-row panel');
}
