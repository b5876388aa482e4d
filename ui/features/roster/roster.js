// A new banquet: bring in the roster, check how it was read, and seat it.

import { api } from '../../core/api.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { errorText } from '../../core/notice.js';
import { go } from '../../core/router.js';
import { listen } from '../../core/transport.js';
import { button, field, textInput } from '../../widgets/controls.js';
import { createSeatingChoice } from '../banquet/index.js';
import { topBar } from '../shell/index.js';
import { createTerms } from '../terms/index.js';
import { corrections, previewTable } from './preview.js';

/** @returns {Promise<import('../../core/router.js').Screen>} */
export async function open() {
  const terms = await createTerms(() => {});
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
    const content = await api.readRoster(choices).then(
      (roster) => [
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
    const create = button(t('roster-seat'), seat, { id: 'create', class: 'button primary' });
    async function seat() {
      const game = { players: [], title: title.value, ...terms.current() };
      const banquet = { people, seating: seating.read(), game };
      create.disabled = true;
      await go(`banquet/${await api.newBanquet(banquet).finally(() => (create.disabled = false))}`);
    }
    return h('div', 'roster-row panel', field(t('roster-title'), title), seating.fields, terms.control, create);
  }

  pasted.addEventListener('input', () =>
    pasted.value.trim() ? api.pasteRoster(pasted.value).then(() => read({})) : fill(preview),
  );
  const pick = button(t('roster-pick'), async () => (await api.pickRoster()) && read({}), { id: 'pick' });
  const stopListening = await listen('roster-dropped', () => read({}));
  const main = h(
    'main',
    {},
    h('div', 'page-heading', h('h1', 'heading', t('roster-heading'))),
    h('div', 'roster-source', h('div', 'drop-zone', pick, h('p', 'fine', t('roster-drop'))), pasted),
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
