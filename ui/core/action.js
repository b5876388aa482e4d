// The one wrapper through which every action runs, whether a click, a key or a form began it.
// `pointer.js` has already stopped the clicks that nobody meant.

import { errorClearer } from './notice.js';

/** Spread into the attributes of a control that is meant to be pressed in quick succession, as Undo is. */
export const REPEATS = { 'data-repeats': true };

/** @type {unknown[]} An id stands for its control, which may be drawn afresh while its action runs. */
let running = [];

/** @param {unknown[]} names The page has `data-acting` while there are any. */
function setRunning(names) {
  running = names;
  document.documentElement.toggleAttribute('data-acting', names.length > 0);
}

/** @param {Element} control */
const nameOf = (control) => control.id || control;

/**
 * Runs `work` unless the same action is still running. Its success takes away an error from before.
 * @param {unknown} name
 * @param {() => unknown} work
 * @param {{ repeats?: boolean }} [options]
 * @returns {unknown} What `work` returns.
 */
export function runOnce(name, work, { repeats = false } = {}) {
  if (running.includes(name) && !repeats) return undefined;
  const clearEarlierError = errorClearer();
  const result = work();
  if (!(result instanceof Promise)) {
    if (result !== false) clearEarlierError();
    return result;
  }
  setRunning([...running, name]);
  return result.then(clearEarlierError).finally(() => {
    const own = running.indexOf(name);
    setRunning(running.filter((_, index) => index !== own));
  });
}

/** @param {Element} control */
function showRunning(control) {
  const isRunning = control.toggleAttribute('data-running', running.includes(nameOf(control)));
  if (control instanceof HTMLFieldSetElement) control.disabled = isRunning;
}

/**
 * Runs a control's action. Meanwhile it has `data-running`; a fieldset's action disables all that is in it.
 * A form around it hears how that ended; a failure that no form takes is left to the page.
 * @param {Element} control
 * @param {() => unknown} work
 */
export async function runAction(control, work) {
  const [name, form] = [nameOf(control), control.closest('form')];
  // A field has its new value already, so its action cannot be left out.
  const repeats = control.matches('[data-repeats], input, select');
  if (running.includes(name) && !repeats) return;
  try {
    const result = runOnce(name, work, { repeats });
    showRunning(control);
    await result;
    form?.dispatchEvent(new Event('actiondone'));
  } catch (error) {
    const failure = new CustomEvent('actionfailed', { detail: error, cancelable: true });
    if (!form || form.dispatchEvent(failure)) throw error;
  } finally {
    showRunning(control);
  }
}

/**
 * Makes a click on any element run an action.
 * @template {HTMLElement} E
 * @param {E} control
 * @param {() => unknown} work
 */
export function onPress(control, work) {
  control.toggleAttribute('data-action', true);
  control.addEventListener('click', () => runAction(control, work));
  return control;
}
