// A table's customs, tucked away behind one button and remembered for next time.

import { api } from '../../core/commands.js';
import { fill, loadStylesheet } from '../../core/dom.js';
import { loadMessages, t } from '../../core/i18n.js';
import { preferences, setPreference } from '../../core/preferences.js';
import { toolButton } from '../../widgets/controls.js';

/** @param {() => unknown} onChange */
export async function createTerms(onChange) {
  const control = toolButton('settings', '', edit, { id: 'terms' });
  /** @type {Wire.TableTerms} */
  let chosen;

  /** @param {Wire.TermsDraft} wanted */
  async function adopt(wanted) {
    chosen = await api.tableTerms(wanted);
    const { rules, ending, pool, prizeListId } = chosen.terms;
    const list = prizeListId ? (await api.prizeLists()).find(({ id }) => id === prizeListId) : undefined;
    const unusual = [
      chosen.unusualRules && t(`rules-${rules}`),
      chosen.unusualEnding && t(`ending-${ending}`),
      list?.name ?? (pool && t('terms-own-counts')),
    ].filter(Boolean);
    fill(/** @type {Element} */ (control.lastChild), unusual.join(' · ') || t('terms-title'));
  }

  /** @param {Wire.TermsDraft} wanted */
  async function save(wanted) {
    await adopt(wanted);
    onChange();
    await setPreference('terms', chosen.terms);
  }

  async function edit() {
    const [{ openTermsForm }] = await Promise.all([
      import('./terms-form.js'),
      loadMessages('terms'),
      loadStylesheet('features/terms/terms.css'),
    ]);
    await openTermsForm(chosen.terms, save);
  }

  /** What the odds of a fresh game on these terms depend on. */
  function forOdds() {
    const { rules, ending, laps } = chosen.terms;
    return { rules, ending, laps, left: chosen.takesPrizes ? chosen.pool : null };
  }

  await adopt(preferences.terms).catch(() => adopt({}));
  return { control, current: () => chosen.terms, forOdds };
}
