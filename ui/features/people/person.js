// One person across the years.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { link, toolButton } from '../../widgets/controls.js';
import { figure } from '../../widgets/pieces.js';
import { cardGameEntry, entryRow, listCardGames } from '../game-list/index.js';
import { gameDate, prizeChips, total } from '../results/index.js';
import { topBar } from '../shell/index.js';
import { mergedList, openMerge, openRename } from './merge.js';
import { bestThrow, prizeTotal } from './record.js';
import { resultList } from './results.js';

/**
 * @param {string} personId
 * @returns {Promise<import('../../core/router.js').Screen>}
 */
export async function open(personId) {
  const person = await api.person({ personId });
  const [best, merged, results, cardGames] = await Promise.all([
    bestPanel(person),
    mergedList(person),
    resultList(personId),
    listCardGames({ personId }),
  ]);
  const otherNames =
    person.otherNames.length > 0 && h('p', 'fine', t('person-other-names', { names: person.otherNames.join(' / ') }));
  const main = h(
    'main',
    { tabindex: 0 },
    h(
      'div',
      'page-heading',
      h('div', {}, h('h1', 'clip', person.name), otherNames),
      toolButton('edit', t('person-rename'), () => openRename(person), { id: 'rename' }),
      toolButton('merge', t('person-merge'), () => openMerge(person), { id: 'merge' }),
    ),
    h(
      'div',
      'figures',
      figure(person.titles, t('record-titles')),
      person.kingTitles > 0 && figure(person.kingTitles, t('record-kings')),
      figure(person.games, t('record-games')),
      figure(prizeTotal(person), t('record-prizes')),
    ),
    h('div', 'highlights', best, prizePanel(person)),
    merged,
    results,
    cardGames.length > 0 && [
      h('h2', 'heading section-heading', t('nav-shelf')),
      h('div', 'game-rows', cardGames.map(cardGameEntry).map(entryRow)),
    ],
  );
  return { node: h('div', 'screen page person', topBar('people'), main) };
}

/** @param {Wire.Person} person */
async function bestPanel(person) {
  const best = bestThrow(person);
  if (!best) return null;
  const caption = `${t('record-best')} · ${gameDate(await api.game({ gameId: best.gameId }))}`;
  return link(`game/${best.gameId}`, [h('h2', 'label', caption), best.node], 'panel');
}

/** @param {Wire.Person} person */
function prizePanel({ prizes, gamesWithUnknownPrizes: count }) {
  if (total(prizes) === 0) return null;
  const unknown = count > 0 && h('p', 'fine', t('person-prizes-left-out', { count }));
  return h('div', 'panel', h('h2', 'label', t('record-prizes')), prizeChips(prizes), unknown);
}
