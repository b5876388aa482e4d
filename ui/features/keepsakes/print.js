// A photograph in its mount. Its bytes are fetched only once it comes into view.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { icon } from '../../widgets/icons.js';

const watcher = new IntersectionObserver((sightings) => {
  for (const { isIntersecting, target } of sightings) if (isIntersecting) develop(target);
});

/** @param {Element} mount */
async function develop(mount) {
  watcher.unobserve(mount);
  const src = await api.photo({ photoId: mount.getAttribute('data-photo') ?? '' });
  const showMissing = () => fill(mount, h('span', 'photo-missing', icon('picture'), t('album-photo-missing')));
  if (src) fill(mount, h('img', { src, alt: t('album-photo'), draggable: 'false', onerror: showMissing }));
  else showMissing();
}

/** @param {string} photoId */
export function photoPrint(photoId) {
  const mount = h('span', { class: 'photo-print', 'data-photo': photoId });
  watcher.observe(mount);
  return mount;
}
