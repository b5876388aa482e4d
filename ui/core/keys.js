// One place reads the keyboard, so that held keys and Chinese input are handled alike everywhere.

import { runOnce } from './action.js';

/**
 * @typedef {object} Binding
 * @property {string[]} keys Such as `Space`, `x` or `Mod+z`, where Mod is Ctrl or Cmd.
 * @property {(key: string) => unknown} run Return `false` to pass the key on.
 * @property {boolean} [repeats] It takes the next press while the last is still running.
 * @property {string} [help] What it does, for the list of keys.
 * @property {string} [caption] How the list writes the keys, where naming each would not do.
 */

/** @type {Binding[]} */
let screenKeys = [];

/** @type {() => Binding[]} */
let commonKeys = () => [];

export function activeKeys() {
  return [...screenKeys, ...commonKeys()];
}

/** @param {Binding[]} bindings */
export function setScreenKeys(bindings) {
  screenKeys = bindings;
}

/**
 * Whether a key belongs to an input method. WebKit ends the composition before the confirming
 * Enter arrives, and only the legacy key code gives that one away.
 * @param {KeyboardEvent} event
 */
export function isComposing(event) {
  return event.isComposing || event.keyCode === 229;
}

/** @param {KeyboardEvent} event */
function keyName(event) {
  // Some layouts need Shift for digits; the key's place says what was meant.
  const digit = event.shiftKey ? undefined : /^Digit(\d)$/.exec(event.code)?.[1];
  const key = event.key === ' ' ? 'Space' : /^[^ -~]$|^[&"'(]$/.test(event.key) && digit ? digit : event.key;
  const mod = event.ctrlKey || event.metaKey ? (event.shiftKey ? 'Mod+Shift+' : 'Mod+') : '';
  return mod + (event.altKey ? 'Alt+' : '') + (key.length === 1 ? key.toLowerCase() : key);
}

/** @param {() => Binding[]} everywhere The keys that work on every screen. */
export function listenForKeys(everywhere) {
  commonKeys = everywhere;
  let spaceWasOurs = false;
  addEventListener('keydown', (event) => {
    const name = keyName(event);
    const target = event.target instanceof Element ? event.target : document.body;
    const typing = target.matches('input:not([type=checkbox], [type=radio]), textarea, select');
    if (isComposing(event)) return;
    // A held Enter would press the focused button over and over.
    if (event.repeat && name === 'Enter' && !target.matches('textarea')) return event.preventDefault();
    if (event.defaultPrevented || document.querySelector('dialog[open]') || (typing && !/F\d+$|^Mod\+p$/.test(name)))
      return;

    /** @param {Binding} binding Two may share a key, and one that is running must not hold up the other. */
    const takes = ({ keys, run, repeats }) =>
      keys.includes(name) && (event.repeat || runOnce(`${name} of ${keys}`, () => run(name), { repeats }) !== false);
    const handled = activeKeys().some(takes);
    if (!handled) return;
    event.preventDefault();
    spaceWasOurs ||= name === 'Space';
  });
  // The browser's own printing would take the sheet that was previewed last. Only a preview prints.
  addEventListener('keydown', (event) => {
    if (['Mod+p', 'Mod+Shift+p'].includes(keyName(event))) event.preventDefault();
  });
  // A button is pressed when Space comes up, and must not be by a Space that threw the dice.
  addEventListener('keyup', (event) => {
    if (event.key !== ' ') return;
    if (spaceWasOurs) event.preventDefault();
    spaceWasOurs = false;
  });
}
