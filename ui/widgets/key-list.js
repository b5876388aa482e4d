import { h } from '../core/dom.js';
import { t } from '../core/i18n.js';
import { activeKeys } from '../core/keys.js';
import { openDialog } from './dialog.js';

/** @param {string} key */
function caption(key) {
  /** @type {Record<string, string>} */
  const names = {
    Mod: /Mac/.test(navigator.platform) ? '⌘' : 'Ctrl',
    Space: t('key-space'),
    ArrowLeft: '←',
    ArrowRight: '→',
    Escape: 'Esc',
  };
  return key
    .split(/\+(?=.)/)
    .map((part) => names[part] ?? (part.length === 1 ? part.toUpperCase() : part))
    .join(' + ');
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
