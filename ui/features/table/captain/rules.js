// The table's rules card, in one narrow column.

import { h } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { diceRow } from '../../../widgets/pieces.js';
import { customName, under } from '../../results/index.js';
import { update } from './parts.js';

/** @param {Wire.Phrase} phrase */
const say = ({ message, count }) => t(message, { count });

/** @param {Wire.TableCard} card */
function draw(card) {
  /** @param {Wire.TableCardRow} row */
  const row = ({ level: { name, example, scoring }, wins, item }) =>
    h(
      'li',
      {},
      h('b', {}, under(card, 'level', name)),
      diceRow(example, scoring),
      h('span', 'fine', under(card, 'level', `${name}.dice`)),
      h('span', 'wins', say(wins), item && h('small', 'fine', item)),
    );
  /** @param {Wire.RulesCardCustom} custom */
  const custom = ({ name }) => h('p', {}, h('b', 'label', customName(name)), ' ', t(`custom-${name}.text`));
  return [
    h('h2', 'label', t(`rules-${card.rules}`)),
    card.points.map((point) => h('p', {}, say(point))),
    card.customs.map(custom),
    h('ul', {}, card.rows.map(row)),
  ];
}

/** @param {import('./screen.js').Desk} desk */
export function createRules({ table }) {
  const node = h('section', 'captain-rules panel');
  return { node, show: () => update(node, table().card, () => draw(table().card)) };
}
