// The play step: every table's state, a page at a time, and the way through time, sheets and contests.

import { api } from '../../../core/commands.js';
import { fill, h, loadStylesheet } from '../../../core/dom.js';
import { loadMessages, t } from '../../../core/i18n.js';
import { button, toolButton } from '../../../widgets/controls.js';
import { emptyPage } from '../../../widgets/pieces.js';
import { tableName } from '../../results/index.js';
import { createFilter, createPager, keptRows, loadLists, oneAtATime, searchBox, update } from '../guests/lists.js';
import { createCard } from './card.js';
import { openContests, playFirstContest } from './contests.js';
import { enterMissingSheets } from './missing-sheets.js';
import { enterSheet } from './sheet.js';
import { callTime, resumePlay } from './time.js';

const TABLES_ON_A_PAGE = 40;

/** @type {Record<string, Wire.TableState[] | null>} */
const STATES_OF = {
  all: null,
  playing: ['waiting', 'playing'],
  'awaits-paper': ['awaits-paper'],
  vacant: ['vacant'],
  done: ['done'],
};

/** @param {Wire.TableCounts} counts */
function countsByFilter({ waiting, playing, awaitsPaper, vacant, done, empty }) {
  const all = waiting + playing + awaitsPaper + vacant + done + empty;
  return { all, playing: waiting + playing, 'awaits-paper': awaitsPaper, vacant, done };
}

/** @param {Wire.Banquet} banquet */
function progressText({ counts, minutes, guests, noShows }) {
  const finish = minutes !== null && new Date(Date.now() + minutes * 60000).toTimeString().slice(0, 5);
  const facts = [
    t('play-progress', { over: counts.done + counts.vacant, count: countsByFilter(counts).all - counts.empty }),
    t('play-attendance', { count: guests, absent: noShows }),
    finish && t('play-finish', { time: finish }),
  ];
  return facts.filter(Boolean).join(' · ');
}

/**
 * @param {import('../banquet.js').StepContext} context
 * @returns {Promise<import('../banquet.js').Step>}
 */
export async function create(context) {
  await Promise.all([loadLists(), loadMessages('banquet-play'), loadStylesheet('features/banquet/play/play.css')]);
  /** @type {Wire.Banquet} The latest, with the open page's tables. */
  let fetched;
  const [progress, actions, grid] = [h('p', 'fine'), h('div', 'actions'), h('div', 'play-tables')];
  const nothing = h('p', { class: 'list-nothing', role: 'status' });
  const showCards = keptRows(
    grid,
    (/** @type {Wire.BanquetTable} */ table) => table.number,
    () => createCard(context),
  );
  const pager = createPager(TABLES_ON_A_PAGE, () => load());
  const search = searchBox({
    id: 'table-search',
    label: t('play-search'),
    onSearch: restart,
    keys: { Enter: openNamedSheet, Escape: clearSearch },
  });
  const filter = createFilter({
    id: 'table-filter',
    label: t('list-show'),
    options: Object.keys(STATES_OF).map((name) => [name, t(`play-state-${name}`)]),
    onchange: restart,
  });

  /** A table that is stored as “3” is also found as it is shown, “Table 3”. */
  function wantedName() {
    const typed = search.value.normalize('NFKC').trim();
    const number = /\d+/.exec(typed)?.[0];
    const squeezed = (/** @type {string} */ text) => text.replace(/\s/g, '').toLowerCase();
    const isAsShown = number && squeezed(tableName(number)).startsWith(squeezed(typed));
    return isAsShown && context.banquet.tableNames.includes(number) ? number : typed;
  }

  const load = oneAtATime(async () => {
    const query = { id: context.id, states: STATES_OF[filter.chosen()], search: wantedName() };
    fetched = await pager.fetch(
      (range) => api.banquet({ ...query, ...range }),
      ({ tablesFound }) => tablesFound,
    );
    showCards(fetched.tables);
    fill(nothing, fetched.tables.length === 0 && t('play-no-tables'));
  });

  function restart() {
    pager.reset();
    return load();
  }

  function clearSearch() {
    search.value = '';
    return restart();
  }

  function focusSearch() {
    search.focus();
    search.select();
  }

  /** Sheets come in any order: a table's name and Enter opens its own, and the next name can be typed on closing. */
  async function openNamedSheet() {
    await load();
    const { tables } = fetched;
    const index = context.banquet.tableNames.indexOf(wantedName());
    const table = index < 0 && tables.length === 1 ? tables[0] : tables.find(({ number }) => number === index);
    if (!table || document.querySelector('dialog[open]')) return;
    search.select();
    await enterSheet(context, table.ownGameId, table.number, { saved: clearSearch });
  }

  /** @param {Wire.Banquet} banquet What the gold button does not offer just now. */
  function otherActions({ next, counts, canResume, contestsToOpen: count }) {
    const canCallTime = counts.waiting + counts.playing > 0 && next !== 'call-time';
    const contests = () => openContests(context, null);
    return [
      count > 0 && next !== 'open-contests' && button(t('play-contests', { count }), contests, { id: 'contests' }),
      canResume && toolButton('undo', t('play-resume'), () => resumePlay(context), { id: 'resume-play' }),
      canCallTime && toolButton('stop', t('play-call-time'), () => callTime(context), { id: 'call-time' }),
    ];
  }

  const notStarted = emptyPage(t('play-not-started'), t('play-not-started-text'));
  const floor = h(
    'div',
    'play-floor',
    h('div', 'list-tools', search, filter.node, pager.node),
    h('div', 'play-status', progress, actions),
    grid,
    nothing,
  );
  return {
    node: h('div', {}, notStarted, floor),
    keys: [{ keys: ['/'], run: focusSearch, help: t('play-search') }],
    fetch: () => load().then(() => fetched),

    async show(banquet) {
      [notStarted.hidden, floor.hidden] = [banquet.started, !banquet.started];
      if (!banquet.started) return;
      const { next, canResume, contestsToOpen, counts } = banquet;
      if (banquet === fetched) showCards(fetched.tables);
      else await load();
      filter.showCounts(countsByFilter(counts));
      fill(progress, progressText(banquet));
      update(actions, [next, canResume, contestsToOpen, counts.waiting + counts.playing], () => otherActions(banquet));
    },

    primary({ next, counts, contestsToOpen }) {
      switch (next) {
        case 'call-time':
          return { label: t('play-call-time'), run: () => callTime(context) };
        case 'enter-sheets':
          return { label: t('play-next-sheet', { count: counts.awaitsPaper }), run: () => enterMissingSheets(context) };
        case 'open-contests':
          return { label: t('play-contests', { count: contestsToOpen }), run: () => openContests(context, null) };
        case 'play-contests':
          return { label: t('play-next-contest'), run: () => playFirstContest(context) };
        default:
          return null;
      }
    },
  };
}
