// Choosing the projector's welcome picture among the banquet's photographs, or adding one.

import { runAction } from '../../../core/action.js';
import { api } from '../../../core/commands.js';
import { fill, h } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { toolButton } from '../../../widgets/controls.js';
import { addPhotos, photoPrint } from '../../keepsakes/index.js';

/**
 * @param {string} id
 * @param {string | null} present
 */
export async function createPictureChoice(id, present) {
  const first = await api.keepsakes({ id });
  let [kept, chosen] = [first, present ?? ''];
  const options = h('div', 'picture-options');
  const picker = h('input', { type: 'file', id: 'picture-file', accept: 'image/*', hidden: true });
  const add = toolButton('picture', t('prepare-add-picture'), () => picker.click(), { id: 'add-picture' });

  /** @type {(photoId: string, place: number) => HTMLElement} An empty id is no picture. */
  function option(photoId, place) {
    const label = photoId ? t('prepare-picture-number', { number: place }) : t('prepare-no-picture');
    const input = h('input', {
      type: 'radio',
      name: 'picture',
      value: photoId,
      checked: photoId === chosen,
      'aria-label': label,
      onchange: () => (chosen = photoId),
    });
    return h('label', {}, input, photoId ? photoPrint(photoId) : h('span', 'no-picture', label));
  }

  const draw = () => fill(options, kept.photos.length > 0 && ['', ...kept.photos].map(option));

  async function addPicked() {
    const files = [...(picker.files ?? [])];
    // Otherwise picking the same file again would be no change.
    picker.value = '';
    await addPhotos(id, files, kept, (now) => {
      chosen = now.photos.find((photoId) => !kept.photos.includes(photoId)) ?? chosen;
      kept = now;
      draw();
    });
  }

  picker.addEventListener('change', () => runAction(picker, addPicked));
  draw();
  return {
    node: h('fieldset', 'picture-choice', h('legend', 'fine', t('prepare-picture')), options, add, picker),
    edit: () => (chosen === (present ?? '') ? undefined : chosen),
    hasAdded: () => kept !== first,
  };
}
