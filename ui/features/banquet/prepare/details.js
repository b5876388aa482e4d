// The banquet's name, date, hosts, picture and dice.

import { api } from '../../../core/commands.js';
import { h } from '../../../core/dom.js';
import { loadMessages, t } from '../../../core/i18n.js';
import { reopen } from '../../../core/router.js';
import { choice, field, textInput } from '../../../widgets/controls.js';
import { openFormDialog } from '../../../widgets/dialog.js';
import { hasEdits, submitButton } from '../../../widgets/form.js';
import { createPictureChoice } from './picture.js';

/** @param {HTMLInputElement} input What was not touched is left out, and so keeps any edit made elsewhere meanwhile. */
export const ifEdited = (input) => (input.value === input.defaultValue ? undefined : input.value);

/** @param {import('../banquet.js').StepContext} context */
export async function editDetails({ id, banquet, refresh }) {
  const { details, started } = banquet;
  const [picture] = await Promise.all([createPictureChoice(id, details.picture), loadMessages('banquets')]);
  const title = textInput({ id: 'title', value: banquet.title, autofocus: true });
  const date = textInput({ id: 'date', value: banquet.playedOn });
  const organisation = textInput({ id: 'organisation', value: details.organisation });
  /** @type {boolean | undefined} */
  let realDice;
  const dice = choice({
    name: 'dice',
    label: t('setup-dice'),
    options: [
      ['virtual', t('setup-dice-virtual')],
      ['real', t('setup-dice-real')],
    ],
    value: details.realDice ? 'real' : 'virtual',
    onchange: (kind) => (realDice = kind === 'real'),
  });

  async function submit() {
    const words = { title: ifEdited(title), date: ifEdited(date), organisation: ifEdited(organisation) };
    await api.editBanquet({ id, ...words, realDice, picture: picture.edit() });
    await refresh();
  }

  const body = h(
    'div',
    'dialog-scroll',
    h('div', 'details-row', field(t('banquets-title'), title), field(t('banquets-date'), date)),
    field(t('prepare-organisation'), organisation),
    picture.node,
    !started && dice,
  );
  const dialog = openFormDialog(
    {
      title: t('prepare-details'),
      className: 'prepare-form banquet-details',
      submit,
      blame: ({ code }) => code?.endsWith('-date') && date,
      isChanged: () => hasEdits(body) || picture.edit() !== undefined,
    },
    body,
    h('div', 'actions', submitButton(t('save'), { id: 'save' })),
  );
  // The screen's foot shows the photographs.
  dialog.addEventListener('close', () => picture.hasAdded() && reopen());
}
