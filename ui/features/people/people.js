// The hall of fame.

import { api } from '../../core/commands.js';
import { art, fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { link, textInput } from '../../widgets/controls.js';
import { personFacts } from '../../widgets/names.js';
import { emptyPage } from '../../widgets/pieces.js';
import { topBar } from '../shell/index.js';
import { bestThrow, prizeTotal } from './record.js';

const PODIUM = 3;

/** @returns {Promise<import('../../core/router.js').Screen>} */
export async function open() {
  const hall = await api.hallOfFame({});
  const list = h('div', 'panel', table(hall));
  const search = textInput({
    id: 'search',
    placeholder: t('find-someone'),
    'aria-label': t('find-someone'),
    oninput: find,
  });

  async function find() {
    const text = search.value;
    const found = await api.hallOfFame({ search: text });
    if (search.value === text) fill(list, table(found));
  }

  const heading = h('div', 'page-heading', h('h1', 'heading', t('nav-people')), hall.total > 0 && search);
  const content =
    hall.total === 0
      ? emptyPage(t('people-empty'), t('people-empty-text'), link('setup', t('play-a-game'), 'button primary'))
      : [podium(hall.people), list];
  return { node: h('div', 'screen page people', topBar('people'), h('main', { tabindex: 0 }, heading, content)) };
}

/** @param {Wire.Person[]} people */
function podium(people) {
  const champions = people.filter(({ titles }) => titles > 0).slice(0, PODIUM);
  const cards = champions.map(({ id, name, titles, kingTitles }) =>
    link(
      `person/${id}`,
      [
        art('hat'),
        h('strong', 'clip', name),
        h('span', {}, t('title-count', { count: titles })),
        kingTitles > 0 && h('span', {}, t('people-king-count', { count: kingTitles })),
      ],
      'panel',
    ),
  );
  return h('div', 'podium', cards);
}

/** @param {Wire.HallOfFame} hall */
function table({ people, total: matching }) {
  if (people.length === 0) return h('p', {}, t('nobody-found'));
  /** @type {[string, (person: Wire.Person) => string | number][]} */
  const counts = [
    [t('record-titles'), ({ titles }) => titles || '–'],
    [t('record-games'), ({ games }) => games],
    [t('record-prizes'), prizeTotal],
  ];
  if (people.some(({ kingTitles }) => kingTitles > 0))
    counts.splice(1, 0, [t('record-kings'), ({ kingTitles }) => kingTitles || '–']);
  /** @param {Wire.Person} person */
  const hasNamesake = ({ id, name }) => people.some((other) => other.name === name && other.id !== id);
  const rows = people.map((person) =>
    h(
      'tr',
      {},
      h(
        'th',
        { scope: 'row' },
        link(`person/${person.id}`, person.name),
        hasNamesake(person) && h('small', 'fine', personFacts(person, people)),
      ),
      counts.map(([title, value]) => h('td', { class: 'count', 'data-label': title }, value(person))),
      h('td', 'best', bestThrow(person)?.node),
    ),
  );
  const columns = counts.map(([title]) => h('th', 'count', title));
  return [
    h(
      'table',
      'list',
      h('thead', {}, h('tr', {}, h('th', {}, t('player')), columns, h('th', {}, t('record-best')))),
      h('tbody', {}, rows),
    ),
    matching > people.length && h('p', 'fine footnote', t('people-more', { count: matching - people.length })),
  ];
}
