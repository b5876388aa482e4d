// How the final is played, and how long that will take.

import { api } from '../../../core/commands.js';
import { fill, h } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { choice, field } from '../../../widgets/controls.js';
import { openFormDialog } from '../../../widgets/dialog.js';
import { NOTHING_TO_LOSE, submitButton } from '../../../widgets/form.js';
import { countInput, readCount } from '../../../widgets/number-input.js';

export const USUAL_TERMS = { ending: 'ranked', laps: 3 };

/** @param {Wire.FinalPlan} plan */
export function planText({ rounds, throws, minutes }) {
  const count = rounds[0].reduce((sum, size) => sum + size, 0);
  const who =
    rounds.length > 1 ? t('final-plan-heats', { count, heats: rounds[0].length }) : t('final-plan', { count });
  return `${who} ${t('final-plan-length', { throws: Math.round(throws), minutes: Math.max(1, Math.round(minutes)) })}`;
}

/**
 * It starts on the terms of the latest round.
 * @param {import('./step.js').StepContext} context
 * @param {'advance' | 'redraw'} purpose
 */
export async function openFinalTerms({ id, banquet, refresh }, purpose) {
  const { finals, staleFinal } = banquet;
  const latest = finals[finals.length - 1];
  const before = latest ? await api.game({ gameId: latest[0].gameId }) : USUAL_TERMS;
  let { ending } = before;
  const isRanked = () => ending === 'ranked';
  const throwsEach = countInput({ id: 'throws-each', value: isRanked() ? before.laps : USUAL_TERMS.laps });
  const cap = countInput({ id: 'laps', value: isRanked() ? null : before.laps });
  const [throwsRow, capRow] = [field(t('ranked-throws-label'), throwsEach), field(t('laps-cap'), cap)];
  const [about, length] = [h('p', 'fine'), h('p', { id: 'final-length', role: 'status' })];
  const laps = () => (isRanked() ? throwsEach : cap);
  const read = () => ({ id, ending, laps: readCount(laps()) || null });
  const isRedraw = purpose === 'redraw';
  const keepsHeats = isRedraw && finals.length > 1 && staleFinal?.round === finals.length - 1 && latest.length === 1;
  let latestPlan = 0;

  async function lengthText() {
    // The plan is of whole finals, or of rounds that are yet to be seated.
    if (keepsHeats) return '';
    const plan = await api.planFinal({ ...read(), again: isRedraw, now: true });
    return plan.rounds.length > 0 ? planText(plan) : t('final-too-few');
  }

  /** A count that is half typed has no length; submitting says what is wrong with it. */
  async function update() {
    [throwsRow.hidden, capRow.hidden] = [!isRanked(), isRanked()];
    fill(about, t(`final-ending-${ending}.text`));
    const own = ++latestPlan;
    const text = await lengthText().catch(() => '');
    if (own === latestPlan) fill(length, text);
  }

  const kinds = choice({
    name: 'final-ending',
    label: t('final-ending'),
    options: ['ranked', 'title-contest'].map((name) => [name, t(`final-ending-${name}`)]),
    value: ending,
    onchange(name) {
      ending = name;
      return update();
    },
  });
  const title = isRedraw ? t('final-redraw') : latest ? t('final-next-round') : t('final-draw');
  await update();
  openFormDialog(
    {
      title,
      className: 'final-terms',
      ...NOTHING_TO_LOSE,
      submit: () => (isRedraw ? api.redrawFinal(read()) : api.advanceFinal(read())).then(refresh),
      blame: ({ code }) => ['bad-laps', 'laps-needed', 'too-many-throws-each'].includes(code) && laps(),
    },
    isRedraw && h('p', 'misfit', keepsHeats ? t('final-redraw-last-text') : t('final-redraw-text')),
    kinds,
    about,
    h('div', { oninput: update }, throwsRow, capRow),
    length,
    h('div', 'actions', submitButton(title, { id: 'seat-final', autofocus: true })),
  );
}
