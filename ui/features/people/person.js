// One person across the years.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { formatDate, t } from '../../core/i18n.js';
import { reopen } from '../../core/router.js';
import { button, link, textInput, toolButton } from '../../widgets/controls.js';
import { askForText, confirmFirst, openDialog } from '../../widgets/dialog.js';
import { personLabel } from '../../widgets/names.js';
import { diceRow, figure } from '../../widgets/pieces.js';
import { cardGameEntry, entryRow, listCardGames, pageThrough } from '../game-list/index.js';
import { prizeChips, total } from '../results/index.js';
import { topBar } from '../shell/index.js';
import { luck } from './luck.js';

const CANDIDATES = 24;

/**
 * @param {string} personId
 * @returns {Promise<import('../../core/router.js').Screen>}
 */
export async function open(personId) {
  const games = h('div', 'game-rows');
  const [person, cardGames, more] = await Promise.all([
    api.person({ personId }),
    listCardGames({ personId }),
    pageThrough({ personId }, (entry) => games.append(entryRow(entry))),
  ]);
  const rename = () =>
    askForText({
      title: t('person-rename'),
      value: person.name,
      save: (name) => api.renamePerson({ personId, name }).then(reopen),
    });

  const otherNames =
    person.otherNames.length > 0 && h('p', 'fine', t('person-other-names', { names: person.otherNames.join(' / ') }));
  const main = h(
    'main',
    { tabindex: 0 },
    h(
      'div',
      'page-heading',
      h('div', {}, h('h1', 'clip', person.name), otherNames),
      toolButton('edit', t('person-rename'), rename, { id: 'rename' }),
      toolButton('merge', t('person-merge'), () => openMerge(person), { id: 'merge' }),
    ),
    h(
      'div',
      'figures',
      figure(person.titles, t('record-titles')),
      figure(person.games, t('record-games')),
      figure(total(person.prizes), t('record-prizes')),
      figure(luck(person), t('person-luck', { won: person.thrownPrizes, expected: person.expectedPrizes.toFixed(1) })),
    ),
    h(
      'div',
      'keepsakes',
      bestThrow(person),
      h('div', 'panel', h('h2', 'label', t('record-prizes')), prizeChips(person.prizes)),
    ),
    h('h2', 'heading section-heading', t('person-games')),
    games,
    more,
    cardGames.length > 0 && [
      h('h2', 'heading section-heading', t('nav-shelf')),
      h('div', 'game-rows', cardGames.map(cardGameEntry).map(entryRow)),
    ],
  );
  return { node: h('div', 'screen page person', topBar('people'), main) };
}

/** @param {Wire.Person} person */
function bestThrow({ bestThrow: best }) {
  if (!best) return null;
  const caption = h('h2', 'label', `${t('record-best')} · ${formatDate(best.playedOn)}`);
  return link(
    `game/${best.gameId}`,
    [caption, h('p', {}, diceRow(best.dice), ' ', t(`level-${best.levelName}`))],
    'panel',
  );
}

/** @param {Wire.Person} person The one who stays; whoever is picked becomes another name for them. */
async function openMerge(person) {
  const candidates = h('div', 'candidates');
  const search = textInput({
    placeholder: t('find-someone'),
    'aria-label': t('find-someone'),
    autofocus: true,
    oninput: draw,
  });

  /** @param {Wire.Person} other */
  async function merge(other) {
    const text = t('person-merge-confirm', { name: person.name, other: other.name });
    if (!(await confirmFirst({ title: t('person-merge'), text, action: t('person-merge-action') }))) return;
    await api.mergePeople({ personId: other.id, intoId: person.id });
    dialog.close();
    await reopen();
  }

  async function draw() {
    const { people } = await api.hallOfFame({ search: search.value, order: 'recent', limit: CANDIDATES });
    const others = people.filter(({ id }) => id !== person.id);
    const buttons = others.map((other) => button(h('span', 'clip', personLabel(other, people)), () => merge(other)));
    fill(candidates, buttons.length > 0 ? buttons : t('nobody-found'));
  }

  await draw();
  const dialog = openDialog(
    { title: t('person-merge') },
    h('p', {}, t('person-merge-text', { name: person.name })),
    search,
    candidates,
  );
}
