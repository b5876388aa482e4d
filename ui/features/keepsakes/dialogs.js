// Writing the note, looking at the photographs, and bringing removed ones back.

import { REPEATS } from '../../core/action.js';
import { api } from '../../core/commands.js';
import { fill, h, redraw } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { clearNotice, showNotice } from '../../core/notice.js';
import { button, iconButton, toolButton } from '../../widgets/controls.js';
import { openDialog, openFormDialog } from '../../widgets/dialog.js';
import { submitButton } from '../../widgets/form.js';
import { photoPrint } from './print.js';

/** @typedef {{ id: string, kept: Wire.Keepsakes, show: (kept: Wire.Keepsakes) => void }} Subject */

const SWIPE_PIXELS = 48;

/** @param {Subject} subject */
export function editNote({ id, kept, show }) {
  const [before, max] = [kept.note ?? '', kept.maxNoteCharacters];
  const label = t('keepsakes-note');
  const text = h('textarea', { id: 'note-text', rows: 7, dir: 'auto', 'aria-label': label, autofocus: true });
  Object.assign(text, { value: before, placeholder: t('keepsakes-note-hint') });
  const counter = h('span', 'fine');
  const count = () => fill(counter, t('keepsakes-note-count', { count: [...text.value].length, max }));
  text.addEventListener('input', count);
  count();
  openFormDialog(
    {
      title: label,
      className: 'note-editor',
      submit: () => api.setNote({ id, text: text.value }).then(show),
      blame: () => text,
      isChanged: () => text.value !== before,
    },
    text,
    h('div', 'actions', counter, submitButton(t('save'), { id: 'save-note' })),
  );
}

/**
 * @param {Subject} subject
 * @param {string} photoId
 */
export function viewPhoto(subject, photoId) {
  const { id, show } = subject;
  const [stage, actions] = [h('div', 'photo-stage'), h('div', 'actions')];
  const dialog = openDialog({ title: t('album-photo'), className: 'photo-viewer' }, stage, actions);

  /** @param {number} step */
  function turn(step) {
    const { photos } = subject.kept;
    photoId = photos[(photos.indexOf(photoId) + step + photos.length) % photos.length];
    draw();
  }

  async function remove() {
    show(await api.setPhotoRemoved({ id, photoId, on: true }));
    dialog.close();
    const restore = () => api.setPhotoRemoved({ id, photoId, on: false }).then(show).then(clearNotice);
    showNotice(t('keepsakes-removed'), { action: button(t('restore'), restore) });
  }

  function draw() {
    const { photos } = subject.kept;
    const place = photos.indexOf(photoId);
    const makeCover = () => api.chooseCover({ id, photoId }).then(show).then(draw);
    fill(stage, photoPrint(photoId));
    redraw(
      actions,
      photos.length > 1 && [
        iconButton('back', t('keepsakes-previous'), () => turn(-1), { id: 'previous-photo', ...REPEATS }),
        h('span', 'fine', `${place + 1} / ${photos.length}`),
        iconButton('forward', t('keepsakes-next'), () => turn(1), { id: 'next-photo', ...REPEATS }),
      ],
      h('span', 'spacer'),
      place > 0 && toolButton('book', t('keepsakes-cover'), makeCover, { id: 'make-cover' }),
      toolButton('bin', t('keepsakes-remove'), remove, { id: 'remove-photo' }),
    );
  }

  dialog.addEventListener('keydown', ({ key }) => {
    if (key === 'ArrowLeft' || key === 'ArrowRight') turn(key === 'ArrowLeft' ? -1 : 1);
  });
  onSwipe(stage, turn);
  draw();
}

/**
 * @param {HTMLElement} area
 * @param {(step: number) => void} turn Forwards when a finger moves to the left.
 */
function onSwipe(area, turn) {
  let from = NaN;
  // A second finger makes it a pinch.
  area.addEventListener('pointerdown', ({ isPrimary, clientX }) => (from = isPrimary ? clientX : NaN));
  area.addEventListener('pointerup', ({ pointerType, clientX }) => {
    if (pointerType !== 'mouse' && Math.abs(from - clientX) > SWIPE_PIXELS) turn(Math.sign(from - clientX));
  });
}

/** @param {Subject} subject */
export function openRemoved({ id, kept, show }) {
  /** @param {string} photoId */
  function item(photoId) {
    async function restore() {
      show(await api.setPhotoRemoved({ id, photoId, on: false }));
      node.remove();
      if (!list.firstChild) dialog.close();
    }
    /** @type {HTMLElement} */
    const node = h('li', {}, photoPrint(photoId), button(t('restore'), restore));
    return node;
  }
  const list = h('ul', 'photo-grid dialog-scroll', kept.removedPhotos.map(item));
  const dialog = openDialog({ title: t('keepsakes-removed-photos'), className: 'wide' }, list);
}
