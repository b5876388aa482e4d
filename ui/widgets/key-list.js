import { h } from '../core/dom.js';
import { t } from '../core/i18n.js';
import { activeKeys } from '../core/keys.js';
import { isMac } from '../core/system.js';
import { openDialog } from './dialog.js';

/** @type {Record<string, string>} */
const NAMES = { Mod: 'Ctrl', ArrowLeft: '←', ArrowRight: '→', Escape: 'Esc' };
/** @type {Record<string, string>} As macOS's own menus write them. */
const MAC_NAMES = { ...NAMES, Mod: '⌘', Shift: '⇧', Alt: '⌥', Enter: 'Return', Backspace: '⌫' };

/** @param {string} key */
function caption(key) {
  const [names, between] = isMac() ? [MAC_NAMES, ''] : [NAMES, ' + '];
  if (key === 'Space') return t('key-space');
  return key
    .split(/\+(?=.)/)
    .map((part) => names[part] ?? (part.length === 1 ? part.toUpperCase() : part))
    .join(between);
}

/** Lists the keys of the present screen, then those that work everywhere. */
export function openKeyList() {
  const rows = activeKeys()
    .filter(({ help }) => help)
    .map((binding) =>
      h(
        'tr',
        {},
        h('th', { scope: 'row' }, h('kbd', {}, binding.caption ?? caption(binding.keys[0]))),
        h('td', {}, binding.help),
      ),
    );
  openDialog(
    { title: t('keys-title'), className: 'key-list' },
    h('div', { class: 'dialog-scroll', tabindex: 0 }, h('table', 'list', h('tbody', {}, rows))),
    h('p', 'fine', t('keys-tab')),
  );
}
