// Renaming a person, making two people one, and undoing that.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { showNotice } from '../../core/notice.js';
import { isTouch } from '../../core/pointer.js';
import { go, reopen } from '../../core/router.js';
import { button, checkbox, link, textInput, toolButton } from '../../widgets/controls.js';
import { openDialog, openFormDialog } from '../../widgets/dialog.js';
import { NOTHING_TO_LOSE, submitButton } from '../../widgets/form.js';
import { personFacts, personLabel } from '../../widgets/names.js';

const CANDIDATES = 24;

/** @type {(one: Wire.Person, other: Wire.Person) => Promise<HTMLElement | null>} */
async function sharedTableWarning(one, other) {
  const count = await api.sharedTables({ personId: one.id, otherId: other.id });
  return count > 0 ? h('p', 'merge-warning', t('person-shared-table', { count })) : null;
}

/** @type {(person: Wire.Person, among: Wire.Person[]) => HTMLElement} */
const card = (person, among) =>
  h('div', 'merge-person', h('strong', 'clip', person.name), h('span', 'fine', personFacts(person, among)));

/** @type {(from: Wire.Person, into: Wire.Person, correctGames: boolean) => Promise<void>} */
async function merge(from, into, correctGames) {
  await api.mergePeople({ personId: from.id, intoId: into.id, correctGames });
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  await go(`person/${into.id}`);
}

/** @type {(from: Wire.Person, into: Wire.Person) => Promise<void>} */
async function confirmMerge(from, into) {
  const names = { name: into.name, other: from.name };
  const misspelt = checkbox(t('person-merge-misspelt', names), false);
  openFormDialog(
    {
      title: t('person-merge'),
      className: 'narrow',
      submit: () => merge(from, into, misspelt.input.checked),
      ...NOTHING_TO_LOSE,
    },
    h(
      'div',
      'merge-pair',
      [from, into].map((person) => card(person, [from, into])),
    ),
    h('p', {}, t('person-merge-confirm', names)),
    await sharedTableWarning(from, into),
    from.name !== into.name && misspelt.node,
    h('div', 'actions', submitButton(t('person-merge-action'))),
  );
}

/** @param {Wire.Person} person The one who stays; whoever is picked becomes another name for them. */
export async function openMerge(person) {
  const candidates = h('div', 'candidates');
  const search = textInput({
    placeholder: t('find-someone'),
    'aria-label': t('find-someone'),
    autofocus: !isTouch(),
    oninput: draw,
  });

  async function draw() {
    const text = search.value;
    const { people } = await api.hallOfFame({ search: text, order: 'recent', limit: CANDIDATES });
    const buttons = people
      .filter(({ id }) => id !== person.id)
      .map((other) => button(h('span', 'clip', personLabel(other, people)), () => confirmMerge(other, person)));
    if (search.value === text) fill(candidates, buttons.length > 0 ? buttons : t('nobody-found'));
  }

  await draw();
  openDialog(
    { title: t('person-merge') },
    // Under a finger the focus rests here, or the keyboard would hide the names.
    h(
      'p',
      isTouch() ? { class: 'merge-question', tabindex: -1, autofocus: true } : {},
      t('person-merge-text', { name: person.name }),
    ),
    search,
    candidates,
  );
}

/** @type {(person: Wire.Person, name: string, bearers: Wire.Person[], rename: () => unknown) => Promise<void>} */
async function offerMerge(person, name, bearers, rename) {
  /** @param {Wire.Person} other */
  async function row(other) {
    const same = button(t('person-same'), () => merge(person, other, true), { class: 'button primary' });
    return h('li', 'panel', card(other, bearers), same, await sharedTableWarning(person, other));
  }
  const someoneElse = async () => {
    await rename();
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  };
  openDialog(
    { title: t('person-name-known'), className: 'name-known' },
    // The Enter that sent the name must not answer this too.
    h('p', { tabindex: -1, autofocus: true }, t('person-name-known-text', { name, other: person.name })),
    h('ul', 'dialog-scroll', await Promise.all(bearers.map(row))),
    h('div', 'actions', button(t('person-namesake-only'), someoneElse, { id: 'namesake' })),
  );
}

/** @param {Wire.Person} person */
export function openRename(person) {
  const title = t('person-rename');
  const input = textInput({ value: person.name, 'aria-label': title, autofocus: true });

  async function submit() {
    const name = input.value;
    if (name === person.name) return true;
    const rename = () => api.renamePerson({ personId: person.id, name }).then(reopen);
    // Someone known only from the bin is nobody to be confused with.
    const bearers = (await api.peopleNamed({ name })).filter(({ id, lastPlayed }) => id !== person.id && lastPlayed);
    await (bearers.length > 0 ? offerMerge(person, name.trim(), bearers, rename) : rename());
    return bearers.length === 0;
  }

  openFormDialog(
    { title, className: 'narrow', submit, blame: () => input },
    input,
    h('div', 'actions', submitButton(t('save'))),
  );
  input.select();
}

/** @param {Wire.Person} person Those who were made one with them, each with the press that undoes it. */
export async function mergedList(person) {
  const merged = await api.mergedPeople({ personId: person.id });
  if (merged.length === 0) return null;

  /** @param {string} personId */
  async function separate(personId) {
    const { id, name } = await api.separatePerson({ personId });
    await go(`person/${person.id}`);
    showNotice(t('person-separated', { name }), { action: link(`person/${id}`, t('person-open'), 'button') });
  }

  const rows = merged.map(({ personId, name, kind }) =>
    h(
      'li',
      {},
      h('span', 'clip', name),
      h('span', 'fine', t(`person-merged-${kind}`)),
      toolButton('undo', t('person-separate'), () => separate(personId)),
    ),
  );
  return h('section', 'merged-people panel', h('h2', 'label', t('person-merged')), h('ul', {}, rows));
}
