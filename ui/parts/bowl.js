import { art, fill, h } from '../core/dom.js';

/** Where the dice lie, in percent of the bowl. */
const SPOTS = [
  [34, 42],
  [52, 37],
  [67, 47],
  [33, 58],
  [50, 53],
  [56, 67],
];

export function createBowl() {
  const dice = h('div', 'bowl-dice');
  return {
    node: h('div', 'bowl', art('bowl', 'porcelain'), dice),

    /** @param {number[] | null} faces */
    rest(faces) {
      const lying = (faces ?? []).map((face, index) => {
        const [left, top] = SPOTS[index];
        return h('div', { class: 'die', style: { left: `${left}%`, top: `${top}%` } }, art(`die-${face}`));
      });
      fill(dice, lying);
    },

    /**
     * @param {number[]} faces
     * @param {AbortSignal} skip
     */
    async tumble(faces, skip) {
      this.rest(faces);
      const spin = dice.animate(
        { transform: ['rotate(-540deg) scale(1.3)', 'none'] },
        { duration: 700, easing: 'ease-out' },
      );
      if (skip.aborted) spin.finish();
      skip.addEventListener('abort', () => spin.finish());
      await spin.finished;
    },
  };
}
