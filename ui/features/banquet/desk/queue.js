// Serving the queue: a search, the guests that it finds, and the one whose prizes are on show.

import { runAction } from '../../../core/action.js';
import { api } from '../../../core/commands.js';
import { art, fill, h, set } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { noticePlace } from '../../../core/notice.js';
import { offerUndo } from '../guests/changes.js';
import { createFilter, createPager, keptRows, oneAtATime, searchBox, update } from '../guests/lists.js';
import { balanceOf, guestCard } from './card.js';
import { createRow } from './row.js';

const PEOPLE_ON_A_PAGE = 30;

/** @type {(text: string | null) => string | undefined} */
const plain = (text) => text?.normalize('NFKC').replace(/\s/g, '').toLowerCase();

/**
 * Whom a search can only mean.
 * @param {Wire.DeskGuest[]} people
 * @param {string} typed
 */
function onlyMatch(people, typed) {
  const exact = people.filter(({ guest }) => [guest.name, guest.staffNumber].map(plain).includes(plain(typed)));
  return [people, exact].find(({ length }) => length === 1)?.[0] ?? null;
}

/**
 * @param {import('../banquet.js').StepContext} context
 * @param {(desk: Wire.PrizeDesk) => void} showTotals
 */
export function createQueue(context, showTotals) {
  const { id } = context;
  /** @type {Wire.DeskGuest[]} */
  let people = [];
  /** @type {Wire.DeskGuest | null} */
  let served = null;
  /** @type {Wire.DeskGuest | null} As they were when their card came up, so that a second visit shows as one. */
  let arrived = null;
  /** What `people` were found by. */
  let searched = '';
  const [list, card] = [h('ul', 'desk-people'), h('section', { class: 'panel desk-card', id: 'desk-card' })];
  const nobody = h('p', { class: 'list-nothing', role: 'status' });
  const showRows = keptRows(
    list,
    (/** @type {Wire.DeskGuest} */ { guest }) => guest.number,
    () => createRow(context, serve, isServed),
  );
  const pager = createPager(PEOPLE_ON_A_PAGE, () => load());
  const search = searchBox({
    id: 'desk-search',
    label: t('guests-search'),
    onSearch: restart,
    keys: {
      Enter: () => runAction(search, pressEnter),
      ArrowDown: () => step(1),
      ArrowUp: () => step(-1),
      Escape: clear,
    },
  });
  const filter = createFilter({
    id: 'desk-filter',
    label: t('list-show'),
    options: [
      ['unsettled', t('desk-to-collect')],
      ['settled', t('desk-collected')],
    ],
    onchange: clear,
  });

  const isServed = (/** @type {Wire.SeatedGuest} */ { number }) => number === served?.guest.number;
  const placeOfServed = () => people.findIndex(({ guest }) => isServed(guest));

  /** @param {Wire.SeatedGuest} guest They stay on show after their last tick has taken them off the list. */
  async function lookUp({ name, number }) {
    const { people: namesakes } = await api.prizeDesk({ id, search: name });
    return namesakes.find(({ guest }) => guest.number === number) ?? null;
  }

  const load = oneAtATime(async () => {
    const typed = search.value.trim();
    // Someone who comes a second time, or won nothing, must be found too.
    const unsettled = typed ? null : filter.chosen() === 'unsettled';
    const desk = await pager.fetch(
      (range) => api.prizeDesk({ id, search: typed, unsettled, ...range }),
      ({ found }) => found,
    );
    const isNewSearch = typed !== searched;
    [people, searched] = [desk.people, typed];
    if (isNewSearch) [served, arrived] = [typed ? onlyMatch(people, typed) : null, null];
    else if (served) await renew(served);
    filter.showCounts({ unsettled: desk.unsettledPeople });
    filter.node.classList.toggle('overruled', typed !== '');
    fill(nobody, people.length === 0 && t(typed ? 'nobody-found' : `desk-none-${filter.chosen()}`));
    showTotals(desk);
    draw();
  });

  /** @param {Wire.DeskGuest} before */
  async function renew(before) {
    const now = people[placeOfServed()] ?? (await lookUp(before.guest));
    if (served === before) served = now;
  }

  function draw() {
    const person = served;
    if (arrived?.guest.number !== person?.guest.number) arrived = person;
    const onArrival = arrived?.prizes ?? [];
    showRows(people);
    set(card, { 'data-guest': person?.guest.number });
    update(card, [person, onArrival], () =>
      person
        ? guestCard(context.banquet, person, onArrival, { collect: (counts) => tick(person, counts), collectAll })
        : h('div', 'desk-idle', art('mooncake'), h('p', {}, t('desk-how'))),
    );
  }

  function restart() {
    pager.reset();
    list.scrollTop = 0;
    return load();
  }

  function clear() {
    [search.value, served] = ['', null];
    return restart();
  }

  /** The next name typed replaces the last. */
  function focus() {
    search.focus({ preventScroll: true });
    search.select();
  }

  /** @param {Wire.DeskGuest | undefined} person */
  function serve(person) {
    served = person ?? served;
    draw();
    list.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
    focus();
  }

  /** @param {number} rows */
  function step(rows) {
    serve(people[placeOfServed() + rows]);
  }

  /** Hands over only what has been on show. An Enter that outran its search, as a scanner's does, just shows it. */
  async function pressEnter() {
    const isOnShow = searched === search.value.trim();
    if (isOnShow && served) return collectAll();
    if (!isOnShow) await load();
    return searched === search.value.trim() && serve(served ?? people[0]);
  }

  /** @type {(person: Wire.DeskGuest, counts: Record<string, number>) => Promise<void>} */
  async function collect({ guest }, counts) {
    try {
      await api.collect({ id, guest: guest.number, counts });
    } catch (error) {
      // A tick that was refused must not stay on show.
      update(card, 'refused', () => null);
      throw error;
    } finally {
      await load();
    }
  }

  /** @type {typeof collect} The next name can be typed at once, unless the keyboard is at work in the card. */
  function tick(person, counts) {
    if (!card.querySelector(':focus-visible')) focus();
    return collect(person, counts);
  }

  async function collectAll() {
    const person = served;
    const due = person?.prizes.filter(({ count, collected }) => collected < count) ?? [];
    focus();
    if (!person || due.length === 0) return;
    await collect(person, Object.fromEntries(due.map(({ key, count }) => [key, count])));
    offerUndo(t('desk-handed-over', { name: person.guest.name, count: balanceOf(due).due }), () =>
      collect(person, Object.fromEntries(due.map(({ key, collected }) => [key, collected]))).then(focus),
    );
  }

  return {
    people: h('section', 'desk-queue', search, filter.node, nobody, list, pager.node, noticePlace()),
    card,
    load,
    focus,
  };
}
