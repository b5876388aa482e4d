// Past years, newest first.

import { api } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { formatDate, t } from '../../core/i18n.js';
import { go, reopen } from '../../core/router.js';
import { link, select, toolButton } from '../../parts/controls.js';
import { gameRow, pageThrough } from '../../parts/game-list.js';
import { icon } from '../../parts/icons.js';
import { emptyPage } from '../../parts/pieces.js';
import { topBar } from '../../parts/top-bar.js';
import { personLabel } from '../../parts/words.js';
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
  const list = h('div', 'years');
  /** @type {Map<number, HTMLElement>} */
  const rowsOf = new Map();
  const more = await pageThrough(query, (game) => {
    const year = Number(game.playedOn.slice(0, 4));
    if (!rowsOf.has(year)) {
      rowsOf.set(year, h('div', 'game-rows'));
      list.append(h('section', {}, yearHeading(year, years, !query.personId), rowsOf.get(year)));
    }
    rowsOf.get(year)?.append(gameRow(game));
  });
  return [rowsOf.size > 0 ? list : h('p', 'empty', t('yearbook-no-match')), more];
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
    withCount && facts && h('p', 'fine', t('game-count', { count: facts.games })),
  );
}
