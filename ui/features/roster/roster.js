// A new banquet: bring in the roster, check how it was read, and seat it.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { go } from '../../core/router.js';
import { field, textInput } from '../../widgets/controls.js';
import { form, submitButton } from '../../widgets/form.js';
import { topBar } from '../shell/index.js';
import { createTerms } from '../terms/index.js';
import { createRosterReader } from './reader.js';
import { createSeatingChoice } from './seating-choice.js';

/** @returns {Promise<import('../../core/router.js').Screen>} */
export async function open() {
  const [terms, reader] = await Promise.all([createTerms(), createRosterReader({ changed })]);
  const title = textInput({ id: 'title' });
  const create = submitButton(t('roster-seat'), { id: 'create' });
  const ways = h('div', 'roster-ways');
  const below = h('div');
  let known = { hasTables: false, hasGroups: false };
  let seating = createSeatingChoice(known);

  async function seat() {
    const people = reader.people();
    if (!people) return;
    const game = { players: [], title: title.value, ...(await terms.refresh()).terms };
    await go(`banquet/${await api.newBanquet({ people, seating: seating.read(), game })}`);
  }

  // A roster that has been read is worth asking about, whatever the fields say.
  const seatingForm = form(
    { className: 'panel', submit: seat, blame: (error) => seating.blame(error), isChanged: () => true },
    h('div', 'roster-row', field(t('roster-title'), title), fill(ways, seating.fields), terms.control, create),
  );

  /** @param {Wire.Guest[] | null} soFar */
  function changed(soFar) {
    create.disabled = !reader.people();
    if (seatingForm.isConnected !== Boolean(soFar)) fill(below, soFar && seatingForm);
    if (!soFar) return;
    const now = { hasTables: soFar.some(({ table }) => table), hasGroups: soFar.some(({ group }) => group) };
    if (now.hasTables === known.hasTables && now.hasGroups === known.hasGroups) return;
    [known, seating] = [now, createSeatingChoice(now)];
    fill(ways, seating.fields);
  }

  const main = h('main', {}, h('h1', 'heading', t('roster-heading')), reader.node, below);
  return { node: h('div', 'screen page roster', topBar('banquets'), main), closed: reader.close };
}
