// Minutes running out, on the face of the moon.

import { art, fill, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { play } from '../../widgets/sound/speaker.js';
import { SOUNDS } from '../../widgets/sound/synth.js';
import { createSlide, fitted } from './parts.js';

const TICK_MS = 100;
/** The hall counts these aloud. */
const LAST_SECONDS = 10;
/** Longer than any ceremony, so that none covers the end. */
const CLEAR_SECONDS = 25;

/** @param {number} seconds */
function clockText(seconds) {
  if (seconds <= LAST_SECONDS) return String(seconds);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** @returns {import('./parts.js').Scene} */
export function createCountdown() {
  const [above, face] = [h('div', 'countdown-label'), h('div', { class: 'countdown-face', role: 'timer' })];
  const slide = createSlide(above);
  let endsAt = 0;
  /** @type {number | null} */
  let shown = null;
  const secondsLeft = () => Math.ceil((endsAt - Date.now()) / 1000);

  function tick() {
    const seconds = Math.max(0, secondsLeft());
    if (seconds === shown) return;
    if (shown === seconds + 1 && seconds <= LAST_SECONDS) play(seconds > 0 ? SOUNDS.prize(1) : SOUNDS.crowned());
    shown = seconds;
    const text = clockText(seconds);
    // Each figure has a place of its own, so that the line keeps still.
    const figures = [...text].map((figure) => h('span', figure === ':' ? 'colon' : '', figure));
    fill(
      set(face, { 'data-length': seconds > 0 && text.length, 'data-last': seconds <= LAST_SECONDS }),
      seconds > 0 ? figures : fitted(t('projector-time-up')),
    );
    above.classList.toggle('over', seconds === 0);
  }

  const moon = h('div', 'moonrise', art('moon'), art('cloud', 'cloud left'), art('cloud', 'cloud right'), face);
  const timer = setInterval(() => endsAt && tick(), TICK_MS);
  return {
    node: h('div', 'countdown-scene', above, moon),
    show({ scene }) {
      if (scene?.show !== 'countdown') return;
      endsAt = scene.endsAt;
      slide(0, scene.label, () => scene.label && fitted(scene.label));
      tick();
    },
    holdsStage: () => secondsLeft() <= CLEAR_SECONDS && secondsLeft() > -LAST_SECONDS,
    close: () => clearInterval(timer),
  };
}
