// One guest at the prize desk: what they have won, and what of it they have taken.

import { REPEATS } from '../../../core/action.js';
import { h } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { button, checkbox, iconButton, keyCap } from '../../../widgets/controls.js';
import { tableName, tierName } from '../../results/index.js';
import { absenceTag, guestFacts } from '../guests/changes.js';

/** @typedef {(counts: Record<string, number>) => unknown} Collect How many of each prize they have now taken. */

/** @param {Wire.DeskPrize[]} prizes */
export function balanceOf(prizes) {
  const sum = (/** @type {1 | -1} */ sign) =>
    prizes.reduce((all, { count, collected }) => all + Math.max(0, sign * (count - collected)), 0);
  return { due: sum(1), owed: sum(-1) };
}

/**
 * The item with what it was won for or, where the item has no name, only the latter.
 * @param {Wire.Banquet} banquet
 * @param {Wire.DeskPrize} line
 */
export function prizeWords({ details }, { prize, item }) {
  const wonFor =
    prize.for === 'throw'
      ? tierName({ rules: details.terms.rules ?? '' }, prize.tier)
      : t(prize.for === 'place' ? `prize-place-${prize.place}` : 'prize-lucky');
  return { name: item || wonFor, wonFor: item ? wonFor : '' };
}

/** @type {(banquet: Wire.Banquet, line: Wire.DeskPrize, collect: Collect) => HTMLElement} */
function prizeRow(banquet, line, collect) {
  const { key, count, collected } = line;
  const { name, wonFor } = prizeWords(banquet, line);
  const id = key.replace(/ /g, '-');
  const take = (/** @type {number} */ taken) => collect({ [key]: taken });
  if (collected > count) {
    return h(
      'li',
      'owed',
      h('div', {}, h('strong', {}, name), h('p', 'misfit', t('desk-taken-away', { collected, count }))),
      button(t('desk-given-back'), () => take(count), { id: `give-back-${id}`, class: 'button give-back' }),
    );
  }
  const tick = checkbox(name, collected === count, (isTicked) => take(isTicked ? count : 0));
  Object.assign(tick.input, { id: `take-${id}`, indeterminate: collected > 0 && collected < count });
  tick.node.append(h('b', {}, `×${count}`), h('small', 'fine', wonFor));
  const [fewer, more] = [
    iconButton('down', t('desk-one-fewer'), () => take(collected - 1), { id: `fewer-${id}`, ...REPEATS }),
    iconButton('up', t('desk-one-more'), () => take(collected + 1), { id: `more-${id}`, ...REPEATS }),
  ];
  [fewer.disabled, more.disabled] = [collected === 0, collected === count];
  const some = count > 1 && h('div', 'desk-some', fewer, h('span', 'fine', `${collected} / ${count}`), more);
  return h('li', collected === count ? 'taken' : '', tick.node, some);
}

/**
 * @param {Wire.Banquet} banquet
 * @param {Wire.DeskGuest} person
 * @param {{ collect: Collect, collectAll: () => unknown }} actions
 */
export function guestCard(banquet, { guest, prizes, caveat }, { collect, collectAll }) {
  const table = tableName(banquet.tableNames[guest.table]);
  const { due, owed } = balanceOf(prizes);
  const settled = prizes.length > 0 ? t('desk-has-all') : !caveat && t('desk-won-nothing');
  return [
    h(
      'header',
      {},
      h('h2', {}, guest.name),
      h('p', {}, [table, guestFacts(guest)].filter(Boolean).join(' · '), ' ', absenceTag(guest)),
    ),
    h(
      'ul',
      'desk-prizes',
      prizes.map((line) => prizeRow(banquet, line, collect)),
    ),
    caveat && h('p', 'desk-caveat misfit', t(`desk-${caveat}`, { table })),
    h(
      'footer',
      {},
      due > 0
        ? button([t('desk-hand-over', { count: due }), keyCap('Enter')], collectAll, { id: 'collect-all' })
        : owed === 0 && h('p', { id: 'settled', role: 'status' }, settled),
    ),
  ];
}
