import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { diceRow } from '../../widgets/pieces.js';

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
