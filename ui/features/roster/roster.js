// A new banquet: bring in the roster, check how it was read, and seat it.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { errorText } from '../../core/notice.js';
import { go } from '../../core/router.js';
import { listen } from '../../core/transport.js';
import { field, textInput } from '../../widgets/controls.js';
import { form, submitButton } from '../../widgets/form.js';
import { createSeatingChoice } from '../banquet/index.js';
import { topBar } from '../shell/index.js';
import { createTerms } from '../terms/index.js';
import { corrections, previewTable } from './preview.js';

/** @returns {Promise<import('../../core/router.js').Screen>} */
export async function open() {
  const terms = await createTerms();
  const title = textInput({ id: 'title' });
  const pasted = h('textarea', {
    id: 'pasted',
    rows: 3,
    placeholder: t('roster-paste'),
    'aria-label': t('roster-paste'),
    spellcheck: 'false',
  });
  const preview = h('div', 'roster-preview');
  let latest = 0;

  /** @param {Wire.RosterChoices} choices */
  async function read(choices) {
    const own = ++latest;
    // The form takes the name field and the terms with it, so only the latest reading may build one.
    const content = await api.readRoster(choices).then(
      (roster) =>
        own === latest && [
          verdict(roster),
          corrections(roster, choices, read),
          previewTable(roster),
          !roster.problem && seatingForm(roster),
        ],
      (error) => h('p', { class: 'roster-problem', role: 'alert' }, errorText(error)),
    );
    if (own === latest) fill(preview, content);
  }

  /** @param {Wire.Roster} roster */
  function seatingForm({ people }) {
    const seating = createSeatingChoice({
      hasTables: people.some(({ table }) => table),
      hasGroups: people.some(({ group }) => group),
    });
    async function seat() {
      const game = { players: [], title: title.value, ...(await terms.refresh()).terms };
      await go(`banquet/${await api.newBanquet({ people, seating: seating.read(), game })}`);
    }
    const create = submitButton(t('roster-seat'), { id: 'create' });
    // A roster that has been read is worth asking about, whatever the fields say.
    return form(
      { className: 'panel', submit: seat, blame: seating.blame, isChanged: () => true },
      h('div', 'roster-row', field(t('roster-title'), title), seating.fields, terms.control, create),
    );
  }

  pasted.addEventListener('input', () =>
    pasted.value.trim() ? api.pasteRoster({ text: pasted.value }).then(() => read({})) : fill(preview),
  );
  const choose = async () => (await api.pickRoster()) && read({});
  const pick = submitButton(t('roster-pick'), { id: 'pick', class: 'button' });
  const stopListening = await listen('roster-dropped', () => read({}));
  const main = h(
    'main',
    {},
    h('div', 'page-heading', h('h1', 'heading', t('roster-heading'))),
    form(
      { className: 'roster-source', submit: choose, isChanged: () => pasted.value.trim() !== '' },
      h('div', 'drop-zone', pick, h('p', 'fine', t('roster-drop'))),
      pasted,
    ),
    preview,
  );
  return { node: h('div', 'screen page roster', topBar('banquets'), main), closed: stopListening };
}

/** @param {Wire.Roster} roster */
function verdict({ people, problem }) {
  if (problem) return h('p', { class: 'roster-problem', role: 'alert' }, errorText(problem));
  /** @param {'group' | 'table'} part */
  const kinds = (part) => new Set(people.map((person) => person[part]).filter(Boolean)).size;
  const counts = {
    people: people.length,
    groups: kinds('group'),
    tables: kinds('table'),
    first: people[0].name,
    last: people[people.length - 1].name,
  };
  return h('p', { class: 'roster-verdict', role: 'status' }, t('roster-found', counts));
}
