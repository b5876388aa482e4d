// The family's album: years down the page, newest first.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { language, t } from '../../core/i18n.js';
import { go, reopen } from '../../core/router.js';
import { link, select, toolButton } from '../../widgets/controls.js';
import { icon } from '../../widgets/icons.js';
import { personLabel } from '../../widgets/names.js';
import { emptyPage } from '../../widgets/pieces.js';
import { openPreview, reportSaved, TABLE_FORMATS } from '../../widgets/print.js';
import { backupOffer } from '../browser/index.js';
import { loadKeepsakes } from '../keepsakes/index.js';
import { topBar } from '../shell/index.js';
import { openBackups, openBin } from './keeping.js';
import { findPlace } from './place.js';
import { countsText, yearSection } from './year.js';

const PEOPLE_OFFERED = 300;

const addPast = () => link('past', [icon('plus'), t('yearbook-add-past')], { class: 'button' });

const printRoll = () => openPreview({ kind: 'roll-of-honour' }, t('album-roll'), TABLE_FORMATS);

const saveAlbum = () =>
  api
    .saveDocument({ document: { kind: 'album' }, format: 'html', name: t('album-name'), language: language() })
    .then(reportSaved);

/**
 * @param {string} [year]
 * @param {string} [personId]
 * @returns {Promise<import('../../core/router.js').Screen>}
 */
export async function open(year, personId) {
  const [years, { people }] = await Promise.all([
    api.years(),
    api.hallOfFame({ order: 'recent', limit: PEOPLE_OFFERED }),
    loadKeepsakes(),
  ]);
  const place = findPlace({ year, personId }, years, people);
  const listed = await api.yearbook({ year: Number(place.year) || null, personId: place.personId || null });
  const isBlank = years.length === 0 && listed.length === 0;
  const heading = h(
    'div',
    'page-heading',
    h('h1', 'heading', t('nav-yearbook')),
    toolButton('save', t('yearbook-backups'), openBackups, { id: 'backups' }),
    toolButton('bin', t('yearbook-bin'), openBin, { id: 'bin' }),
    !isBlank && addPast(),
  );
  const sections = await Promise.all(listed.map((facts) => yearSection(facts, place)));
  const content = isBlank
    ? emptyPage(
        t('yearbook-empty'),
        t('yearbook-empty-text'),
        addPast(),
        link('setup', t('play-a-game'), 'button primary'),
      )
    : [
        h(
          'div',
          'filters',
          filters(years, people, place),
          h('p', 'fine clip counts', countsText(listed).join(' · ')),
          toolButton('print', t('album-roll'), printRoll, { id: 'roll' }),
          toolButton('book', t('yearbook-save-album'), saveAlbum, { id: 'save-album' }),
        ),
        sections.length > 0 ? h('div', 'years', sections) : h('p', 'empty', t('yearbook-no-match')),
      ];
  const main = h('main', { tabindex: 0 }, heading, !isBlank && backupOffer(), content);
  return {
    node: h('div', 'screen page yearbook', topBar('yearbook'), main),
    keys: isBlank ? [] : [{ keys: ['Mod+p'], run: printRoll, help: t('album-roll') }],
    shown: () => (main.scrollTop = place.scrollTop),
    closed: () => main.isConnected && (place.scrollTop = main.scrollTop),
    changed: ({ gameId, elsewhere }) => !gameId && !elsewhere && !document.querySelector('dialog') && reopen(),
  };
}

/**
 * @param {Wire.Year[]} years
 * @param {Wire.Person[]} people
 * @param {import('./place.js').Place} place
 */
function filters(years, people, { year, personId }) {
  /** @type {[string, string][]} */
  const yearOptions = years.map((entry) => [String(entry.year), String(entry.year)]);
  /** @type {[string, string][]} */
  const personOptions = people.map((person) => [person.id, personLabel(person, people)]);
  return [
    select([['', t('yearbook-all-years')], ...yearOptions], year, (value) => go(`yearbook/${value}/${personId}`), {
      id: 'year',
      'aria-label': t('yearbook-year'),
    }),
    select([['', t('yearbook-everyone')], ...personOptions], personId, (value) => go(`yearbook/${year}/${value}`), {
      id: 'person',
      'aria-label': t('player'),
    }),
  ];
}
