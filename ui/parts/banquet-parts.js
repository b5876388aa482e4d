// What the banquet's screens and the yearbook share.

import { art, h } from '../core/dom.js';
import { formatDate, t } from '../core/i18n.js';
import { countInput, field, link, readCount, select } from './controls.js';
import { diceRow } from './pieces.js';
import { gameTitle } from './words.js';

const USUAL_TABLE = 10;

/** @param {Wire.BanquetSummary} banquet */
export function banquetFacts({ title, playedOn, guests, tableNames }) {
  const facts = [
    t('nav-banquets'),
    title && formatDate(playedOn),
    t('player-count', { count: guests }),
    t('table-count', { count: tableNames.length }),
  ];
  return facts.filter(Boolean).join(' · ');
}

/** @param {Wire.BanquetSummary} banquet */
export function banquetCells(banquet) {
  const { king, started } = banquet;
  return [
    h('div', {}, h('div', 'clip', gameTitle(banquet)), h('div', 'fine clip', banquetFacts(banquet))),
    king
      ? h('div', 'holder', art('hat'), h('span', 'clip', t('banquet-king', { name: king.name })))
      : h('div', 'fine', started ? t('banquet-no-king') : t('banquet-not-started')),
  ];
}

/** @param {Wire.BanquetSummary} banquet */
export function banquetRow(banquet) {
  return link(
    `banquet/${banquet.id}`,
    [...banquetCells(banquet), banquet.king?.dice && diceRow(banquet.king.dice)],
    'game-row panel',
  );
}

/**
 * Who holds a table's title, and how far its game has come.
 * @param {Wire.BanquetTable} table
 */
export function tableStanding({ champion, progress, state }) {
  return [
    h('strong', champion ? 'clip' : 'clip vacant', champion?.name ?? t('title-vacant')),
    champion?.dice ? diceRow(champion.dice) : h('span', 'dice-row'),
    h('i', { class: 'meter', style: { '--share': state === 'done' ? 1 : progress } }),
  ];
}

/** @param {{ hasTables: boolean, hasGroups: boolean }} roster What there is to seat by. */
export function createSeatingChoice({ hasTables, hasGroups }) {
  const ways = [...(hasTables ? ['roster'] : []), 'lot', ...(hasGroups ? ['mixing-groups', 'keeping-groups'] : [])];
  const size = countInput({ id: 'size', value: USUAL_TABLE, disabled: hasTables });
  const way = select(
    ways.map((name) => [name, t(`seating-${name}`)]),
    ways[0],
    (name) => (size.disabled = name === 'roster'),
    { id: 'seating' },
  );
  return {
    fields: [field(t('seating'), way), field(t('seating-size'), size)],
    read: () => /** @type {Wire.Seating} */ ({ by: way.value, size: readCount(size) }),
  };
}
