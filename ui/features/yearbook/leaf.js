// One evening in the yearbook. A result of Bobing gets a leaf of the album, and anything else a plain row.

import { art, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { link } from '../../widgets/controls.js';
import { playerName, shorten } from '../../widgets/names.js';
import { diceRow } from '../../widgets/pieces.js';
import { banquetEntry, cardGameEntry, entryRow, gameEntry } from '../game-list/index.js';
import { photoPrint } from '../keepsakes/index.js';
import { gameDate, noChampionText, playersText, titleThrowName } from '../results/index.js';

const LARGE_NAME_LETTERS = 12;

/** @param {Wire.YearbookEntry} evening */
export function eveningNode(evening) {
  const { game, banquet, cardGame, note, photos } = evening;
  if (cardGame) return entryRow(cardGameEntry(cardGame));
  if (banquet) {
    const { place, title, facts } = banquetEntry(banquet);
    const standing = game ? champion(game, t('album-king')) : noChampion(t('banquet-no-king'));
    return leaf(place, standing, [banquet.title && title, banquet.title ? facts : `${title} · ${facts}`], evening);
  }
  if (!game) return null;
  const [entry, isOver] = [gameEntry(game), game.status !== 'playing'];
  if (game.setAside || (!isOver && !note && photos.length === 0)) return entryRow(entry);
  const standing = isOver ? champion(game, t('album-champion')) : noChampion(t('unfinished'));
  // The year stands beside it already.
  const facts = [!game.yearOnly && gameDate(game), playersText(game), entry.tag].filter(Boolean).join(' · ');
  return leaf(entry.place, standing, [(game.title || game.banquet) && entry.title, facts], evening);
}

/** @param {string} text */
const noChampion = (text) => [h('div', 'leaf-vacant', text)];

/**
 * @param {Wire.Game} game
 * @param {string} rank
 */
function champion(game, rank) {
  const { zhuangyuan } = game;
  if (!zhuangyuan) return noChampion(noChampionText(game));
  const name = playerName(game, zhuangyuan.seat);
  const isLong = shorten(name, LARGE_NAME_LETTERS) !== name;
  const thrown = titleThrowName(game, zhuangyuan);
  return [
    art('hat'),
    h('div', 'leaf-champion', h('span', 'leaf-rank', rank), h('strong', isLong ? 'holder long' : 'holder', name)),
    h(
      'div',
      'leaf-throw',
      zhuangyuan.dice && diceRow(zhuangyuan.dice),
      h('span', thrown ? '' : 'leaf-facts', thrown || t('yearbook-throw-unknown')),
    ),
  ];
}

/**
 * @param {string} place
 * @param {HTMLElement[]} standing
 * @param {[string | null | false, string]} caption Its name, if it has one, and the facts.
 * @param {Wire.YearbookEntry} evening
 */
function leaf(place, standing, [name, facts], { note, photos }) {
  const words = h(
    'div',
    'leaf-words',
    h('div', 'leaf-standing', standing),
    note && h('p', { class: 'album-note', dir: 'auto' }, note),
    (name || facts) && h('p', 'leaf-caption', name && h('span', 'clip', name), facts && h('span', 'leaf-facts', facts)),
  );
  const cover =
    photos.length > 0 &&
    h(
      'div',
      photos.length > 1 ? 'leaf-cover stacked' : 'leaf-cover',
      photoPrint(photos[0]),
      photos.length > 1 && h('span', 'leaf-facts', t('yearbook-photos', { count: photos.length })),
    );
  return link(place, [words, cover], 'game-row album-leaf');
}
