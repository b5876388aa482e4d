// The part of a game's or a banquet's page. While there is nothing in it, it is two quiet buttons.

import { runAction } from '../../core/action.js';
import { api } from '../../core/commands.js';
import { fill, h, loadStylesheet, redraw } from '../../core/dom.js';
import { loadMessages, t } from '../../core/i18n.js';
import { button, toolButton } from '../../widgets/controls.js';
import { addPhotos } from './adding.js';
import { editNote, openRemoved, viewPhoto } from './dialogs.js';
import { photoPrint } from './print.js';

/** The styles and words that a photograph needs. */
export function loadKeepsakes() {
  return Promise.all([loadStylesheet('features/keepsakes/keepsakes.css'), loadMessages('album')]);
}

/** @param {string} id A game's or a banquet's. */
export async function keepsakesSection(id) {
  const [first] = await Promise.all([api.keepsakes({ id }), loadKeepsakes(), loadMessages('keepsakes')]);
  const subject = { id, kept: first, show };
  const [leaf, tools] = [h('div', 'album-leaf'), h('div', 'actions')];
  const picker = h('input', { type: 'file', id: 'photo-files', accept: 'image/*', multiple: true, hidden: true });
  picker.addEventListener('change', () => runAction(picker, addPicked));
  /** @type {Map<string, HTMLElement>} Kept between drawings, so that no photograph is fetched twice. */
  const prints = new Map();
  let isAdding = false;

  async function addPicked() {
    const files = [...(picker.files ?? [])];
    // Otherwise picking the same file again would be no change.
    picker.value = '';
    isAdding = true;
    show(subject.kept);
    await addPhotos(id, files, subject.kept, show);
    isAdding = false;
    show(subject.kept);
  }

  /** @param {string} photoId */
  function print(photoId) {
    const attributes = { class: 'photo-button', 'aria-label': t('album-photo') };
    const node =
      prints.get(photoId) ??
      h(
        'li',
        {},
        button(photoPrint(photoId), () => viewPhoto(subject, photoId), attributes),
      );
    prints.set(photoId, node);
    return node;
  }

  /** @param {Wire.Keepsakes} kept */
  function show(kept) {
    subject.kept = kept;
    const { note, photos, removedPhotos, maxPhotos: max, maxPixels: pixels } = kept;
    const limits = t('keepsakes-limits', { max, pixels });
    fill(
      leaf,
      note && h('p', { class: 'album-note', dir: 'auto' }, note),
      photos.length > 0 && h('ul', 'photo-grid', photos.map(print)),
    );
    redraw(
      tools,
      toolButton('edit', note ? t('keepsakes-edit-note') : t('keepsakes-add-note'), () => editNote(subject), {
        id: 'edit-note',
      }),
      toolButton('picture', isAdding ? t('keepsakes-adding') : t('keepsakes-add-photos'), () => picker.click(), {
        id: 'add-photos',
        title: limits,
        disabled: isAdding,
      }),
      removedPhotos.length > 0 &&
        toolButton('undo', t('keepsakes-removed-photos'), () => openRemoved(subject), { id: 'removed-photos' }),
      photos.length > 0 && h('span', 'fine', limits),
    );
  }

  show(first);
  return h('section', 'keepsakes', leaf, tools, picker);
}
