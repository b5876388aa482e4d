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

/**
 * @param {Wire.Banquet} banquet
 * @param {Wire.DeskPrize} line
 * @param {number} earlier How many they had taken before this visit.
 * @param {Collect} collect
 */
function prizeRow(banquet, line, earlier, collect) {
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
  const note =
    earlier > 0 && earlier < count
      ? h('small', 'misfit', t('desk-took-earlier', { count: earlier }))
      : h('small', 'fine', wonFor);
  tick.input.after(h('b', {}, `${count}×`));
  tick.node.append(note);
  const [fewer, more] = [
    iconButton('down', t('desk-one-fewer'), () => take(collected - 1), { id: `fewer-${id}`, ...REPEATS }),
    iconButton('up', t('desk-one-more'), () => take(collected + 1), { id: `more-${id}`, ...REPEATS }),
  ];
  [fewer.disabled, more.disabled] = [collected === 0, collected === count];
  const some = count > 1 && h('div', 'desk-some', fewer, h('span', 'fine', `${collected} / ${count}`), more);
  return h('li', earlier === count ? 'taken' : '', tick.node, some);
}

/**
 * @param {Wire.Banquet} banquet
 * @param {Wire.DeskGuest} person
 * @param {Wire.DeskPrize[]} onArrival Their prizes as they were when they came to the desk.
 * @param {{ collect: Collect, collectAll: () => unknown }} actions
 */
export function guestCard(banquet, { guest, prizes, caveat }, onArrival, { collect, collectAll }) {
  const table = tableName(banquet.tableNames[guest.table]);
  const { due, owed } = balanceOf(prizes);
  const earlier = (/** @type {Wire.DeskPrize} */ { key, collected }) =>
    Math.min(collected, onArrival.find((line) => line.key === key)?.collected ?? 0);
  const isNews = prizes.some((line) => line.collected > earlier(line));
  const nothingNew = prizes.length > 0 ? t('desk-had-all') : !caveat && t('desk-won-nothing');
  const settled = h(
    'p',
    { id: 'settled', class: isNews && 'just-now', role: 'status' },
    isNews ? t('desk-has-all') : nothingNew,
  );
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
      prizes.map((line) => prizeRow(banquet, line, earlier(line), collect)),
    ),
    caveat && h('p', 'desk-caveat misfit', t(`desk-${caveat}`, { table })),
    h(
      'footer',
      {},
      due > 0
        ? button([t('desk-hand-over', { count: due }), keyCap('Enter')], collectAll, { id: 'collect-all' })
        : owed === 0 && settled,
    ),
  ];
}
