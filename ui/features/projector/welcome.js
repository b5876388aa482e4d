// The scene that guests walk in on: whose banquet it is, under the full moon.

import { api } from '../../core/commands.js';
import { art, h } from '../../core/dom.js';
import { formatDate, t } from '../../core/i18n.js';
import { createSlide, fitted } from './parts.js';

/** @param {'first' | 'second'} line */
function scroll(line) {
  const characters = [...t(`projector-verse-${line}`)].map((character) => h('span', {}, character));
  return h('div', { class: `couplet ${line}`, 'aria-hidden': 'true' }, characters);
}

const moonrise = () => h('div', 'moonrise', art('moon'), art('cloud', 'cloud left'), art('cloud', 'cloud right'));

/** @returns {import('./parts.js').Scene} */
export function createWelcome() {
  const node = h('div', 'welcome-scene');
  const slide = createSlide(node);
  /** @type {{ id: string | null, src: string | null }} */
  let picture = { id: null, src: null };

  return {
    node,
    async show({ details: { organisation, picture: photoId }, title, playedOn }) {
      if (picture.id !== photoId) picture = { id: photoId, src: photoId && (await api.photo({ photoId })) };
      const [first, second] = [organisation, title, t('projector-greeting')].flatMap((line) => line || []);
      slide(0, [organisation, photoId, title, playedOn], () => [
        scroll('first'),
        scroll('second'),
        picture.src ? h('div', 'welcome-picture', h('img', { src: picture.src, alt: '' })) : moonrise(),
        fitted(first, 'welcome-name'),
        second && fitted(second, 'welcome-title'),
        h('p', {}, formatDate(playedOn)),
      ]);
    },
  };
}
