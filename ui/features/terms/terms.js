// A table's terms, tucked away behind one button and remembered for next time.

import { api } from '../../core/commands.js';
import { fill, h, loadStylesheet, set } from '../../core/dom.js';
import { loadMessages, t } from '../../core/i18n.js';
import { preferences, setPreference } from '../../core/preferences.js';
import { toolButton } from '../../widgets/controls.js';
import { unusualTerms } from './summary.js';

/** Styled here, as this feature's stylesheets load only with its dialog. */
const SECOND_LINE = { class: 'clip label', style: { display: 'block', 'font-size': '0.85rem', 'line-height': 1.1 } };

/** The terms last chosen, or the usual ones if those are damaged. */
export function rememberedTerms() {
  return api.tableTerms(preferences.terms).catch(() => api.tableTerms({}));
}

/** @type {typeof import('./terms-form.js').openTermsForm} */
export async function editTerms(table, setUp) {
  const [{ openTermsForm }] = await Promise.all([
    import('./terms-form.js'),
    loadMessages('terms'),
    loadStylesheet('features/terms/terms.css'),
    loadStylesheet('features/terms/customs.css'),
  ]);
  await openTermsForm(table, setUp);
}

/** @param {{ players?: () => number, onChange?: () => unknown }} [table] */
export async function createTerms({ players, onChange } = {}) {
  const control = toolButton('settings', '', edit, { id: 'terms' });
  let chosen = await rememberedTerms();
  /** As the user chose them. What only tonight's number of players calls for is not remembered. */
  let wanted = chosen.terms;
  let latest = 0;

  function show() {
    const summary = unusualTerms(chosen).join(' · ');
    fill(
      /** @type {Element} */ (control.lastChild),
      t('terms-title'),
      summary && [' ', h('small', SECOND_LINE, summary)],
    );
    set(control, { title: summary || false });
  }

  /** Asks again, as the seats may have changed, or the prize list been edited or deleted. */
  async function refresh() {
    const own = ++latest;
    const answer = await api.tableTerms({ ...wanted, players: players?.() });
    if (own === latest) {
      chosen = answer;
      show();
      onChange?.();
    }
    return answer;
  }

  /** @param {Wire.TermsDraft} draft */
  async function save(draft) {
    wanted = (await api.tableTerms(draft)).terms;
    await Promise.all([refresh(), setPreference('terms', wanted)]);
  }

  async function edit() {
    await editTerms(await api.tableTerms(wanted), { players: players?.(), save, onListsChanged: refresh });
  }

  show();
  return { control, current: () => chosen, refresh };
}
