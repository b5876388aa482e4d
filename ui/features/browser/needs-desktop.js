// Stands in for every screen of a banquet. One that came in by a merge can be looked at here.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button, link } from '../../widgets/controls.js';
import { emptyPage } from '../../widgets/pieces.js';
import { banquetEntry, entryRow, gameEntry } from '../game-list/index.js';
import { keepsakesSection } from '../keepsakes/index.js';
import { topBar } from '../shell/index.js';

const GAMES_AT_ONCE = 20;

/**
 * @param {string} [id] A banquet's.
 * @returns {Promise<import('../../core/router.js').Screen>}
 */
export async function open(id) {
  const banquet = id ? await api.banquet({ id }).catch(nullIfUnknown) : null;
  const content = banquet && !banquet.inBin ? await banquetPage(banquet) : await explanation();
  return { node: h('div', 'screen page needs-desktop', topBar('banquets'), h('main', { tabindex: 0 }, content)) };
}

/** @param {Wire.AppError} error */
const nullIfUnknown = (error) => (error.code === 'unknown-banquet' ? null : Promise.reject(error));

async function explanation() {
  const merged = (await api.banquets()).filter(({ inBin }) => !inBin);
  const play = link('setup', t('play-a-game'), 'button primary');
  return [
    emptyPage(t('needs-desktop-title'), t('needs-desktop-text'), play),
    h(
      'div',
      'game-rows',
      merged.map((banquet) => entryRow({ ...banquetEntry(banquet), dice: null })),
    ),
  ];
}

/** @param {Wire.Banquet} banquet */
async function banquetPage(banquet) {
  const { title, facts } = banquetEntry(banquet);
  const tables = [...[...banquet.finals].reverse().flat(), ...banquet.tables];
  const gameIds = [...new Set(tables.flatMap(({ ownGameId, gameId }) => [ownGameId, gameId]))];
  const [keepsakes, games] = await Promise.all([keepsakesSection(banquet.id), gameList(gameIds)]);
  return [
    h('div', 'page-heading', h('div', {}, h('h1', 'clip', title), h('p', 'fine', facts))),
    h('p', 'desktop-note panel', t('needs-desktop-banquet')),
    keepsakes,
    games,
  ];
}

/** @param {string[]} gameIds */
async function gameList(gameIds) {
  const list = h('div', 'game-rows');
  const more = button(t('needs-desktop-more'), showMore, { id: 'more' });

  async function showMore() {
    const next = gameIds.slice(list.children.length, list.children.length + GAMES_AT_ONCE);
    const games = await Promise.all(next.map((gameId) => api.game({ gameId })));
    list.append(...games.map(gameEntry).map(entryRow));
    more.hidden = list.children.length === gameIds.length;
  }

  await showMore();
  return h('section', {}, list, more);
}
