// The one bin, for games of every kind.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { clearNotice, showNotice } from '../../core/notice.js';
import { go, refresh } from '../../core/router.js';
import { button } from '../../widgets/controls.js';
import { banquetEntry, cardGameEntry, gameEntry, listCardGames } from './entries.js';
import { entryCells } from './rows.js';

/**
 * @param {import('./entries.js').Entry} entry
 * @param {string} place Where to go, now that its own page has gone.
 * @param {string} news
 */
export async function moveToBin({ setBinned }, place, news) {
  await setBinned(true);
  await go(place);
  showNotice(news, { action: button(t('restore'), () => setBinned(false).then(clearNotice).then(refresh)) });
}

/** What is in the bin, each with a button that brings it back. */
export async function binList() {
  const list = h('div', 'game-rows dialog-scroll');

  /** @param {import('./entries.js').Entry} entry */
  function row(entry) {
    const restore = button(t('restore'), () => entry.setBinned(false).then(draw));
    return h('div', 'game-row panel', entryCells(entry), restore);
  }

  async function draw() {
    const [banquets, games, cardGames] = await Promise.all([api.banquets(), api.bin(), listCardGames({ inBin: true })]);
    const entries = [
      ...banquets.filter(({ inBin }) => inBin).map(banquetEntry),
      ...games.map(gameEntry),
      ...cardGames.map(cardGameEntry),
    ];
    fill(list, entries.length > 0 ? entries.map(row) : h('p', {}, t('yearbook-bin-empty')));
  }

  await draw();
  return list;
}
