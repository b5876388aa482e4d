// A new banquet from an earlier one: the same people, tables, rules and prizes.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { formatDate, loadMessages, t } from '../../core/i18n.js';
import { go } from '../../core/router.js';
import { field, select, textInput } from '../../widgets/controls.js';
import { openFormDialog } from '../../widgets/dialog.js';
import { NOTHING_TO_LOSE, submitButton } from '../../widgets/form.js';

/** @param {Wire.BanquetSummary[]} earlier Those to choose from, the likeliest first. */
export async function holdAgain(earlier) {
  await loadMessages('banquets');
  const today = new Date().toLocaleDateString('sv');
  /** @param {Wire.BanquetSummary} banquet */
  const titleNow = ({ title, playedOn }) => title?.replace(playedOn.slice(0, 4), today.slice(0, 4)) ?? '';
  let source = earlier[0];
  const title = textInput({ id: 'title', value: titleNow(source), autofocus: true });
  const date = textInput({ id: 'date', value: today });

  /** @param {string} place */
  function choose(place) {
    const wasOffered = title.value === titleNow(source);
    source = earlier[Number(place)];
    if (wasOffered) title.value = titleNow(source);
  }

  async function submit() {
    const id = await api.copyBanquet({ id: source.id, title: title.value, date: date.value });
    await go(`banquet/${id}`);
  }

  /** @type {[string, string][]} */
  const options = earlier.map((banquet, place) => [
    String(place),
    [formatDate(banquet.playedOn), banquet.title].filter(Boolean).join(' · '),
  ]);
  openFormDialog(
    {
      title: t('banquets-again-title'),
      submit,
      blame: ({ code }) => code?.endsWith('-date') && date,
      ...NOTHING_TO_LOSE,
    },
    h('p', 'fine', t('banquets-again-text')),
    earlier.length > 1 && field(t('banquets-again-from'), select(options, '0', choose, { id: 'source' })),
    field(t('banquets-title'), title),
    field(t('banquets-date'), date),
    h('div', 'actions', submitButton(t('banquets-again-create'), { id: 'create' })),
  );
}
