// Previewing, printing and saving a document that the backend composes.

import { unmarked } from '../core/bidi.js';
import { api } from '../core/commands.js';
import { fill, h, loadStylesheet } from '../core/dom.js';
import { language, t } from '../core/i18n.js';
import { showNotice } from '../core/notice.js';
import { button, toolButton } from './controls.js';
import { openDialog } from './dialog.js';
import { hasUnsavedInput } from './form.js';
import { icon } from './icons.js';
import { cutIntoLeaves } from './leaves.js';
import { previewPages } from './print-pages.js';

/** After more than these, WebKit keeps most of their memory until the page is loaded anew. */
const MANY_PAGES = 100;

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

/** @param {string} markup */
function leavesOf(markup) {
  return cutIntoLeaves([...new DOMParser().parseFromString(markup, 'text/html').body.children]);
}

/**
 * @param {Wire.PaperDocument} wanted
 * @param {string} name The file name to suggest.
 * @param {Wire.Format[]} [formats]
 * @param {{ delivered?: () => unknown }} [options] `delivered` is called when it is sent to print, or has been saved.
 */
export async function openPreview(wanted, name, formats = ['html'], { delivered } = {}) {
  const asked = { document: wanted, language: language() };
  const [preview] = await Promise.all([
    api.paperPreview(asked),
    loadStylesheet('widgets/paper.css'),
    loadStylesheet('widgets/print.css'),
  ]);
  const leaves = await leavesOf(preview.markup);
  const shown = leaves.map((leaf) => withOwnIds(/** @type {Element} */ (leaf.cloneNode(true))));
  const paper = /** @type {HTMLElement} */ (document.getElementById('paper'));
  const hint = h('p', { class: 'fine', role: 'status', hidden: preview.isWhole }, t('print-abridged'));
  const sheet = h('div', {}, preview.isWhole && leaves);
  fill(paper, sheet);

  async function print() {
    if (!sheet.hasChildNodes()) {
      fill(hint, t('print-laying-out'));
      fill(sheet, await leavesOf(await api.paper(asked)));
      fill(hint, t('print-abridged'));
    }
    await document.fonts.ready;
    if (!dialog.open) return;
    window.print();
    await delivered?.();
  }

  /** @param {Wire.Format} format */
  async function save(format) {
    const path = await api.saveDocument({ ...asked, format, name: unmarked(name) });
    reportSaved(path);
    if (path) await delivered?.();
  }

  const saveButtons = formats.map((format) =>
    toolButton('save', t(`save-as-${format}`), () => save(format), { id: `save-${format}` }),
  );
  const printButton = button([icon('print'), t('print-or-pdf')], print, {
    id: 'print-now',
    class: 'button primary',
    autofocus: true,
  });
  const dialog = openDialog(
    { title: t('print-preview'), className: 'preview' },
    previewPages(shown),
    hint,
    h('div', 'actions', saveButtons, printButton),
  );
  // macOS returns from print() early, so the sheet stays in the page until the preview is closed.
  dialog.addEventListener('close', () => {
    if (sheet.childElementCount > MANY_PAGES && !hasUnsavedInput()) location.reload();
    fill(sheet).remove();
    leaves.length = 0;
  });
  dialog.addEventListener('keydown', (event) => {
    if (event.key.toLowerCase() !== 'p' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!event.repeat) printButton.click();
  });
}
