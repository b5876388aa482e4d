// What happened in a game besides its throws: who came and went, and what the host decided.

import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { entryText } from '../results/index.js';

/**
 * @param {Wire.Game} game
 * @param {Wire.LogEntry[]} log
 */
export function notes(game, log) {
  /** @type {Map<number, string[]>} By how many throws came before. */
  const moments = new Map();
  let throws = 0;
  for (const entry of log) {
    if (entry.entry === 'throw') throws = entry.number;
    else moments.set(throws, [...(moments.get(throws) ?? []), entryText(game, entry)]);
  }
  const lines = [...moments].flatMap(([number, texts]) => [
    h('dt', 'fine', t('note-when', { number })),
    h('dd', {}, texts.join(' · ')),
  ]);
  return moments.size > 0 && h('dl', 'corrections', lines);
}
