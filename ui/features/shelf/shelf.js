// The side tables, for when the mooncakes are won.

import { h } from '../../core/dom.js';
import { loadMessages, t } from '../../core/i18n.js';
import { link } from '../../widgets/controls.js';
import { backupOffer } from '../browser/index.js';
import { cardGameEntry, entryRow, listCardGames } from '../game-list/index.js';
import { topBar } from '../shell/index.js';
import { SIDE_GAMES } from './side-games.js';

const RECENT_GAMES = 6;

/** @returns {Promise<import('../../core/router.js').Screen>} */
export async function open() {
  const [recent, items] = await Promise.all([
    listCardGames({ limit: RECENT_GAMES }),
    Promise.all(Object.keys(SIDE_GAMES).map(shelfItem)),
  ]);
  const main = h(
    'main',
    { tabindex: 0 },
    h('div', 'page-heading', h('h1', 'heading', t('nav-shelf'))),
    h('div', 'shelf-items', items),
    recent.length > 0 && [
      h('h2', 'heading section-heading', t('shelf-recent')),
      h('div', 'game-rows', recent.map(cardGameEntry).map(entryRow)),
      backupOffer(),
    ],
  );
  return { node: h('div', 'screen page shelf', topBar('shelf'), main) };
}

/** @param {string} name */
async function shelfItem(name) {
  const [{ shelfPicture }] = await Promise.all([SIDE_GAMES[name](), loadMessages(name)]);
  const content = [
    h('div', { class: 'shelf-picture', 'aria-hidden': 'true' }, await shelfPicture()),
    h('h2', 'heading', t(`shelf-${name}`)),
    h('p', 'fine', t(`shelf-${name}.text`)),
  ];
  return link(name, content, { class: 'panel', id: name });
}
