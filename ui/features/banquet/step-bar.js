// The night's four steps, as lanterns on a string. They light up as the night reaches them.

import { art, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { link } from '../../widgets/controls.js';

/** Each is a folder with a `step.js`. */
export const STEPS = ['prepare', 'play', 'final', 'desk'];

/** @type {Record<Wire.NextStep, string>} */
export const STEP_OF = {
  start: 'prepare',
  'call-time': 'play',
  'enter-sheets': 'play',
  'open-contests': 'play',
  'play-contests': 'play',
  'draw-final': 'final',
  'redraw-final': 'final',
  'play-final': 'final',
  'hand-out': 'desk',
};

/**
 * @param {string} id
 * @param {string} here The step that is open.
 * @param {string} reached The step that the night is at.
 */
export function stepLinks(id, here, reached) {
  return STEPS.map((step, place) =>
    link(`banquet/${id}/${step}`, [art('lantern', 'step-lantern'), h('span', 'heading', t(`banquet-step-${step}`))], {
      id: `step-${step}`,
      class: place <= STEPS.indexOf(reached) && 'lit',
      'aria-current': step === here && 'step',
    }),
  );
}
