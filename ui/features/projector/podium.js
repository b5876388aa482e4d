// The 王中王 between second and third, on the projector and on the host's screen.

import { art, h, loadStylesheet } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { diceRow } from '../../widgets/pieces.js';
import { tableName } from '../results/index.js';
import { fitted } from './parts.js';

export const loadPodium = () => loadStylesheet('features/projector/podium.css');

/** @param {Wire.Banquet} banquet Its `places` are from the first down. */
export function podium({ podium: medallists, finals, tableNames, details }) {
  const hat = art('hat');

  /** @param {Wire.Medallist} medallist */
  function stand({ place, name, dice, gameId }) {
    const heat = finals.flat().find((own) => own.gameId === gameId);
    const [own, namesake] = heat?.finalists.filter((finalist) => finalist.name === name) ?? [];
    const table = own && !namesake && own.table !== null && tableName(tableNames[own.table]);
    const prize = details.finalPrizes[place - 1]?.item;
    return h(
      'li',
      { 'data-place': place },
      h('div', 'medallist', place === 1 && hat, fitted(name), table && h('small', 'clip', table)),
      h(
        'div',
        'plinth',
        fitted(t(`prize-place-${place}`), 'place'),
        dice && diceRow(dice),
        prize && fitted(prize, 'prize'),
      ),
    );
  }

  const places = medallists.map(stand);
  return { node: h('ol', 'podium', places), places, hat };
}
