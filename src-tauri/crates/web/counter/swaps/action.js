// Stands in for `core/action.js`, which leaves a failure to the window. Here that is somebody else's.

import * as action from '../../../../../ui/core/action.js';
import { report } from '../inside/trouble.js';

export const { REPEATS } = action;

/** @type {typeof action.runOnce} */
export function runOnce(name, work, options) {
  const result = action.runOnce(name, work, options);
  return result instanceof Promise ? result.catch(report) : result;
}

/** @type {typeof action.runAction} */
export const runAction = (control, work) => action.runAction(control, work).catch(report);

/** @type {typeof action.onPress} */
export function onPress(control, work) {
  control.toggleAttribute('data-action', true);
  control.addEventListener('click', () => runAction(control, work));
  return control;
}
