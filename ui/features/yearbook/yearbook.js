// Past years, newest first.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { formatDate, t } from '../../core/i18n.js';
import { go, reopen } from '../../core/router.js';
import { link, select, toolButton } from '../../widgets/controls.js';
import { icon } from '../../widgets/icons.js';
import { personLabel } from '../../widgets/names.js';
import { emptyPage } from '../../widgets/pieces.js';
import { banquetEntry, cardGameEntry, entryRow, listCardGames, pageThrough } from '../game-list/index.js';
import { topBar } from '../shell/index.js';
import { openBackups, openBin } from './keeping.js';

const PEOPLE_OFFERED = 300;

/**
 * @param {string} [year]
 * @param {string} [personId]
 * @returns {Promise<import('../../core/router.js').Screen>}
 */
export async function open(year = '', personId = '') {
  const [years, { people }] = await Promise.all([
    api.years(),
    api.hallOfFame({ order: 'recent', limit: PEOPLE_OFFERED }),
  ]);
  const addPast = () => link('past', [icon('plus'), t('yearbook-add-past')], { class: 'button' });
  const heading = h(
    'div',
    'page-heading',
    h('h1', 'heading', t('nav-yearbook')),
    toolButton('save', t('yearbook-backups'), openBackups, { id: 'backups' }),
    toolButton('bin', t('yearbook-bin'), openBin, { id: 'bin' }),
    years.length > 0 && addPast(),
  );
  const content =
    years.length === 0
      ? emptyPage(
          t('yearbook-empty'),
          t('yearbook-empty-text'),
          addPast(),
          link('setup', t('play-a-game'), 'button primary'),
        )
      : [
          filters(years, people, year, personId),
          ...(await byYear(years, { year: Number(year) || null, personId: personId || null })),
        ];
  return {
    node: h('div', 'screen page yearbook', topBar('yearbook'), h('main', { tabindex: 0 }, heading, content)),
    changed: ({ gameId }) => !gameId && !document.querySelector('dialog') && reopen(),
  };
}

/**
 * @param {Wire.Year[]} years
 * @param {Wire.Person[]} people
 * @param {string} year
 * @param {string} personId
 */
function filters(years, people, year, personId) {
  /** @type {[string, string][]} */
  const yearOptions = years.map((entry) => [String(entry.year), String(entry.year)]);
  /** @type {[string, string][]} */
  const personOptions = people.map((person) => [person.id, personLabel(person, people)]);
  return h(
    'div',
    'filters',
    select([['', t('yearbook-all-years')], ...yearOptions], year, (value) => go(`yearbook/${value}/${personId}`), {
      id: 'year',
      'aria-label': t('yearbook-year'),
    }),
    select([['', t('yearbook-everyone')], ...personOptions], personId, (value) => go(`yearbook/${year}/${value}`), {
      id: 'person',
      'aria-label': t('player'),
    }),
  );
}

/**
 * @param {Wire.Year[]} years
 * @param {Wire.HistoryQuery} query
 */
async function byYear(years, query) {
  const rowsOf = new Map(years.map(({ year }) => [year, h('div', 'game-rows')]));
  const sections = new Map(
    [...rowsOf].map(([year, rows]) => [year, h('section', {}, yearHeading(year, years, !query.personId), rows)]),
  );
  const list = h('div', 'years');
  /** @param {import('../game-list/index.js').Entry} entry */
  const add = (entry) => {
    rowsOf.get(Number(entry.playedOn.slice(0, 4)))?.append(entryRow(entry));
    fill(
      list,
      [...sections].filter(([year]) => rowsOf.get(year)?.firstChild).map(([, section]) => section),
    );
  };
  // A banquet stands for all its tables, except in one person's list.
  const banquets = query.personId ? [] : await api.banquets();
  const shown = banquets.filter(
    ({ inBin, started, playedOn }) => started && !inBin && playedOn.startsWith(String(query.year ?? '')),
  );
  shown.map(banquetEntry).forEach(add);
  const more = await pageThrough({ ...query, withoutBanquets: !query.personId }, add);
  (await listCardGames(query)).map(cardGameEntry).forEach(add);
  return [list.firstChild ? list : h('p', 'empty', t('yearbook-no-match')), more];
}

/**
 * @param {number} year
 * @param {Wire.Year[]} years
 * @param {boolean} withCount
 */
function yearHeading(year, years, withCount) {
  const facts = years.find((entry) => entry.year === year);
  const date = facts?.midAutumn && formatDate(facts.midAutumn, { month: 'long', day: 'numeric' });
  return h(
    'header',
    {},
    h('h2', {}, year),
    date && h('p', {}, t('yearbook-mid-autumn', { date })),
    withCount && facts && h('p', 'fine', t('game-count', { count: facts.games + facts.cardGames })),
  );
}
