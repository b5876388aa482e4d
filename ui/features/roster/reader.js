// Taking in a file or pasted text, and reading it again as the user corrects how.

import { api } from '../../core/commands.js';
import { fill, h, loadStylesheet } from '../../core/dom.js';
import { loadMessages, t } from '../../core/i18n.js';
import { errorText } from '../../core/notice.js';
import { listen } from '../../core/transport.js';
import { form, submitButton } from '../../widgets/form.js';
import { createPreview } from './preview.js';

/**
 * @param {{ changed: (soFar: Wire.Guest[] | null) => void }} spec Hears of each reading and correction, with the people
 *   so far, or `null` while nothing is read. The reader's node holds a form, so it cannot go inside one.
 */
export async function createRosterReader({ changed }) {
  await Promise.all([loadMessages('roster'), loadStylesheet('features/roster/reader.css')]);
  const pasted = h('textarea', {
    id: 'pasted',
    placeholder: t('roster-paste'),
    'aria-label': t('roster-paste'),
    spellcheck: 'false',
  });
  const preview = createPreview({ read, changed });
  const result = h('div', 'roster-result');
  let latest = 0;

  /** @param {import('../../core/dom.js').Child} notice */
  function showNothing(notice) {
    preview.clear();
    node.classList.remove('has-reading');
    fill(result, notice);
  }

  /** @param {Wire.RosterChoices} choices */
  async function read(choices) {
    const own = ++latest;
    try {
      const roster = await api.readRoster(choices);
      if (own !== latest) return;
      node.classList.add('has-reading');
      if (!preview.node.isConnected) fill(result, preview.node);
      preview.show(roster, choices);
    } catch (error) {
      if (own === latest) showNothing(h('p', { class: 'roster-problem', role: 'alert' }, errorText(error)));
    }
  }

  /** What was decided of another file's rows does not hold for this one's. */
  function readFile() {
    preview.clear();
    return read({});
  }

  pasted.addEventListener('input', async () => {
    const own = ++latest;
    if (!pasted.value.trim()) return showNothing(null);
    await api.pasteRoster({ text: pasted.value });
    return own === latest && read({});
  });
  const choose = async () => (await api.pickRoster()) && readFile();
  const pick = submitButton(t('roster-pick'), { id: 'pick', class: 'button' });
  const node = h(
    'div',
    'roster-reader',
    form(
      { className: 'roster-source', submit: choose, isChanged: () => pasted.value.trim() !== '' },
      h('div', 'drop-zone', pick, h('p', 'fine', t('roster-drop'))),
      pasted,
    ),
    result,
  );
  return { node, people: preview.people, close: await listen('roster-dropped', readFile) };
}
