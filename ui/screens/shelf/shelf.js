// The side tables, for when the mooncakes are won.

import { api } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { cardGameRow } from '../../parts/card-game-list.js';
import { link } from '../../parts/controls.js';
import { topBar } from '../../parts/top-bar.js';
import { camelFigure } from '../camel/pieces.js';
import { doudizhuPicture } from '../doudizhu/cards.js';
import { pointsPicture } from '../twenty-four/cards.js';

const RECENT_GAMES = 6;

/** @returns {Promise<import('../../core/router.js').Screen>} */
export async function open() {
  const recent = await api.cardGames({ limit: RECENT_GAMES });
  const herd = /** @type {const} */ (['green', 'yellow', 'blue']).map(camelFigure);
  const pictures = { camel: h('div', 'shelf-herd', herd), doudizhu: doudizhuPicture(), 'twenty-four': pointsPicture() };
  const items = Object.entries(pictures).map(([place, picture]) =>
    link(
      place,
      [
        h('div', { class: 'shelf-picture', 'aria-hidden': 'true' }, picture),
        h('h2', 'heading', t(`shelf-${place}`)),
        h('p', 'fine', t(`shelf-${place}.text`)),
      ],
      { class: 'panel', id: place },
    ),
  );
  const main = h(
    'main',
    { tabindex: 0 },
    h('div', 'page-heading', h('h1', 'heading', t('nav-shelf'))),
    h('div', 'shelf-items', items),
    recent.length > 0 && [
      h('h2', 'heading section-heading', t('shelf-recent')),
      h('div', 'game-rows', recent.map(cardGameRow)),
    ],
  );
  return { node: h('div', 'screen page shelf', topBar('shelf'), main) };
}
