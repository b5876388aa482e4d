// Previewing, printing and saving a document that the backend composes.

import { unmarked } from '../core/bidi.js';
import { api } from '../core/commands.js';
import { fill, h, loadStylesheet } from '../core/dom.js';
import { language, t } from '../core/i18n.js';
import { showNotice } from '../core/notice.js';
import { button, toolButton } from './controls.js';
import { openDialog } from './dialog.js';
import { icon } from './icons.js';
import { cutIntoLeaves } from './leaves.js';

/** @type {Wire.Format[]} */
export const TABLE_FORMATS = ['html', 'xlsx', 'csv'];

/** @param {string | null} path Null if the user cancelled. */
export function reportSaved(path) {
  if (path) showNotice(t('saved-to', { path }));
}

/** Saves a copy of the whole history where the user picks. */
export function backUpToFile() {
  return api.backUp({ name: `Bobing ${new Date().toLocaleDateString('sv')}` }).then(reportSaved);
}

/**
 * Renames the ids in a page's drawings. Otherwise they lead to the hidden copy, whose gradients Chromium does not paint.
 * @param {Element} page
 */
function withOwnIds(page) {
  for (const shape of page.querySelectorAll('svg *')) {
    if (shape.id) shape.id = `preview-${shape.id}`;
    for (const own of shape.attributes) {
      if (own.name === 'href' || own.value.startsWith('url(#')) own.value = own.value.replace('#', '#preview-');
    }
  }
  return page;
}

/**
 * @param {Wire.PaperDocument} wanted
 * @param {string} name The file name to suggest.
 * @param {Wire.Format[]} [formats]
 */
export async function openPreview(wanted, name, formats = ['html']) {
  const [markup] = await Promise.all([
    api.paper({ document: wanted, language: language() }),
    loadStylesheet('widgets/paper.css'),
    loadStylesheet('widgets/print.css'),
  ]);
  const leaves = await cutIntoLeaves([...new DOMParser().parseFromString(markup, 'text/html').body.children]);
  const shown = leaves.map((leaf) => withOwnIds(/** @type {Element} */ (leaf.cloneNode(true))));
  // macOS returns from print() early, so the sheet stays in the page until another replaces it.
  fill(/** @type {HTMLElement} */ (document.getElementById('paper')), leaves);

  const print = () => document.fonts.ready.then(() => window.print());
  const saveButtons = formats.map((format) =>
    toolButton(
      'save',
      t(`save-as-${format}`),
      () =>
        api.saveDocument({ document: wanted, format, name: unmarked(name), language: language() }).then(reportSaved),
      {
        id: `save-${format}`,
      },
    ),
  );
  const dialog = openDialog(
    { title: t('print-preview'), className: 'preview' },
    h('div', { class: 'dialog-scroll', tabindex: 0, role: 'document' }, shown),
    h(
      'div',
      'actions',
      saveButtons,
      button([icon('print'), t('print-or-pdf')], print, { id: 'print-now', class: 'button primary', autofocus: true }),
    ),
  );
  dialog.addEventListener('keydown', (event) => {
    if (event.key.toLowerCase() !== 'p' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!event.repeat) print();
  });
}
