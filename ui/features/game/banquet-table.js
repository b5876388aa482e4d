// A banquet's game on its own page: its sheet, and the way between a table's game and its contest.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { reopen } from '../../core/router.js';
import { isInBrowser } from '../../core/transport.js';
import { button, link } from '../../widgets/controls.js';
import { enterSheet } from '../banquet/index.js';

/** @type {(id: string, name: string, gameId: string) => Promise<Wire.BanquetTable | undefined>} */
async function tableOf(id, name, gameId) {
  // Table 1 is listed before tables 10 and 21, so the first match nearly always settles it.
  for (const limit of [1, null]) {
    const { tables } = await api.banquet({ id, search: name, limit });
    const table = tables.find((own) => own.gameId === gameId || own.ownGameId === gameId);
    if (table) return table;
  }
  return undefined;
}

/** @param {Wire.BanquetTable} table */
function contestText({ champion, state }) {
  if (state === 'done' && champion) return t('game-contest-won', { name: champion.name });
  return state === 'vacant' ? t('game-contest-vacant') : t('game-contest-open');
}

/**
 * Null unless the game counts in a banquet that can be run here.
 * @param {Wire.Game} game
 */
export async function banquetTable({ id: gameId, banquet, inBin }) {
  if (!banquet || inBin || isInBrowser) return null;
  const table = banquet.table === null ? undefined : await tableOf(banquet.id, banquet.table, gameId);
  const openSheet = () => enterSheet({ id: banquet.id, refresh: reopen }, gameId, table?.number ?? null);
  const awaitsSheet = table?.gameId === gameId && table.state === 'awaits-paper';

  /** @type {(text: string, action: HTMLElement) => HTMLElement} */
  const note = (text, action) => h('div', 'game-offers banquet-note panel', h('p', {}, text), action);
  /** @type {(otherId: string, label: string) => HTMLElement} */
  const other = (otherId, label) => link(`table/${otherId}`, label, { id: 'other-game', class: 'button' });
  const notes = [
    awaitsSheet && note(t('game-awaits-sheet'), button(t('game-enter-sheet'), openSheet, { id: 'enter-sheet' })),
    table?.isContest &&
      (table.gameId === gameId
        ? note(t('game-is-contest'), other(table.ownGameId, t('game-to-prizes')))
        : note(contestText(table), other(table.gameId, t('game-to-contest')))),
  ];
  return { openSheet, awaitsSheet, notes };
}
