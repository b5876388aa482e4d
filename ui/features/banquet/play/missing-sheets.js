// Typing in a pile of sheets.

import { api } from '../../../core/commands.js';
import { enterSheet } from './sheet.js';

/**
 * Opens the missing sheets one after another, each in the form that the last had.
 * @param {import('../guests/changes.js').Owner} owner
 * @param {number} [passed] How many have been skipped.
 * @param {boolean} [onlyChampion]
 */
export async function enterMissingSheets(owner, passed = 0, onlyChampion = false) {
  const { tables, tablesFound } = await api.banquet({
    id: owner.id,
    states: ['awaits-paper'],
    offset: passed,
    limit: 1,
  });
  if (tables.length === 0) return;
  await enterSheet(owner, tables[0].gameId, tables[0].number, {
    onlyChampion,
    saved: (brief) => enterMissingSheets(owner, passed, brief),
    skipped: passed + 1 < tablesFound ? (brief) => enterMissingSheets(owner, passed + 1, brief) : undefined,
  });
}
