// The bowl and its six dice.

import { h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { createDie } from './die.js';
import { loadRecordings, planThrow } from './motion.js';
import { createPorcelain } from './porcelain.js';

/**
 * @typedef {object} Tumble
 * @property {number} [duration] In ms; as recorded if left out.
 * @property {AbortSignal} skip Brings the dice to rest at once.
 * @property {(strength: number, ofDice: boolean) => void} onImpact Called in the frame that shows it.
 */

/** @param {import('./motion.js').Recording[]} [only] For a bowl that needs none of the recorded throws. */
export async function createBowl(only) {
  const [recordings, porcelain] = await Promise.all([only ?? loadRecordings(), createPorcelain()]);
  const dice = Array.from({ length: 6 }, createDie);
  const floor = h(
    'div',
    'bowl-floor',
    dice.map((die) => die.shadow),
    dice.map((die) => die.node),
  );
  const node = h('div', { class: 'bowl', role: 'img' }, porcelain, floor);
  let last = 0;

  /** @param {number[]} faces */
  function plan(faces) {
    last = (last + 1 + Math.floor(Math.random() * (recordings.length - 1))) % recordings.length;
    return planThrow(recordings[last], faces, Math.random);
  }

  /** @param {boolean[]} scoring The dice that made the prize. */
  function light(scoring) {
    dice.forEach((die, index) => die.node.classList.toggle('lit', scoring[index] ?? false));
  }

  /** @param {number[] | null} faces */
  function label(faces) {
    set(node, { 'aria-label': faces ? t('dice-faces', { faces: faces.join(' ') }) : t('bowl') });
  }

  return {
    node,
    light,

    /**
     * @param {number[] | null} faces Null leaves the bowl empty.
     * @param {import('./motion.js').Plan} [layout]
     */
    rest(faces, layout = faces ? plan(faces) : undefined) {
      floor.hidden = !faces;
      layout?.dice.forEach(({ poseAt, numbering }, index) => dice[index].draw(poseAt(Infinity), numbering));
      light([]);
      label(faces);
    },

    /**
     * @param {number[]} faces
     * @param {Tumble} options
     */
    async tumble(faces, { duration, skip, onImpact }) {
      const motion = plan(faces);
      const speed = duration ? motion.duration / duration : 1;
      const start = performance.now();
      floor.hidden = false;
      light([]);
      label(null);
      for (
        let before = -1, time = 0;
        time < motion.duration && !skip.aborted;
        time = (performance.now() - start) * speed
      ) {
        motion.dice.forEach(
          ({ poseAt, numbering, restsAt }, index) => before < restsAt && dice[index].draw(poseAt(time), numbering),
        );
        const [hardest] = motion.impacts.filter(([at]) => at > before && at <= time).sort((a, b) => b[1] - a[1]);
        if (hardest) onImpact(hardest[1] / 100, hardest[2] === 1);
        before = time;
        await nextFrame();
      }
      this.rest(faces, motion);
    },
  };
}

/** A hidden window draws no frames, and the game must go on. */
function nextFrame() {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, 200);
    requestAnimationFrame(() => resolve(clearTimeout(timer)));
  });
}
