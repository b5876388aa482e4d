// Keys press the buttons that they are printed on, and say on screen what they did.

import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { keyCap } from '../../widgets/controls.js';
import { isOnControl } from '../card-games/index.js';

const ECHO_MS = 1200;
/** From the 3 up. 0 is the 10, and S and B are the small and the big joker. */
const RANK_KEYS = [...'34567890jqka2sb'];

/** @param {ReturnType<typeof import('./calls.js').createCalls>} calls */
export function createKeys({ node, picker }) {
  const echo = h('p', 'key-echo');
  let timer = 0;

  /** @param {string} key */
  function press(key) {
    const target = node.querySelector(`[data-key="${key}"]`);
    if (!(target instanceof HTMLElement)) return false;
    fill(
      echo,
      h(
        'span',
        'pops',
        keyCap(target.querySelector('kbd')?.textContent ?? key),
        target.querySelector('b')?.textContent,
      ),
    );
    clearTimeout(timer);
    timer = setTimeout(() => fill(echo), ECHO_MS);
    return target.click();
  }

  /** @param {string} key */
  const pick = (key) => !picker.node.hidden && picker.add(3 + RANK_KEYS.indexOf(key));

  /** @type {import('../../core/keys.js').Binding[]} */
  const bindings = [
    { keys: ['Space'], run: press, help: t('said-pass') },
    { keys: ['Enter'], run: (key) => !isOnControl() && press(key), help: t('doudizhu-key-confirm') },
    { keys: ['1', '2', '3'], caption: '1 – 3', run: press, help: t('quick-bid') },
    { keys: RANK_KEYS, caption: '3 – 9 0 J Q K A 2 S B', run: pick, repeats: true, help: t('doudizhu-key-ranks') },
    { keys: ['Backspace'], run: picker.erase, repeats: true, help: t('doudizhu-erase') },
    { keys: ['e'], run: () => press('E'), help: t('offer-quick') },
    { keys: ['Escape'], run: () => press('Esc') === false && picker.clear() },
  ];
  return { echo, bindings };
}
