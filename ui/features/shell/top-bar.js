import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { iconButton, link } from '../../widgets/controls.js';
import { icon } from '../../widgets/icons.js';

/** The screens that the top bar leads to; each has a `nav-` message. */
const PLACES = ['setup', 'banquets', 'yearbook', 'people', 'odds', 'shelf'];

/** @param {string} [here] The place to mark as current. */
export function topBar(here) {
  const links = PLACES.map((place) => link(place, t(`nav-${place}`), { 'aria-current': place === here && 'page' }));
  return h('header', 'top-bar', h('nav', {}, links), settingsButton());
}

export function settingsButton() {
  const open = async () => (await import('./settings.js')).openSettings();
  return iconButton('settings', t('settings'), open, { id: 'settings' });
}

/**
 * @param {string} title
 * @param {...import('../../core/dom.js').Children} tools
 */
export function sideTableBar(title, ...tools) {
  const back = link('shelf', [icon('back'), t('nav-shelf')], { id: 'back', class: 'button quiet' });
  return h('header', 'top-bar side-table-bar', back, h('h1', 'heading', title), ...tools, settingsButton());
}
