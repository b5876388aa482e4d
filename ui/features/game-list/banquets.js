// Banquets as rows.

import { art, h } from '../../core/dom.js';
import { formatDate, t } from '../../core/i18n.js';
import { link } from '../../widgets/controls.js';
import { diceRow } from '../../widgets/pieces.js';
import { gameTitle } from '../results/index.js';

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
