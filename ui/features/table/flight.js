// Where things fly from and to.

/** @typedef {{ x: number, y: number }} Point */

/**
 * @typedef {object} Places
 * @property {Element} bowl
 * @property {Element} crown
 * @property {(tier: string) => Element} tier
 * @property {(seat: number) => Element} seat
 */

/**
 * @param {Element} element
 * @param {number} [across] A share of its width.
 * @param {number} [down]
 * @returns {Point}
 */
export function pointIn(element, across = 0.5, down = 0.5) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width * across, y: top + height * down };
}

/**
 * A keyframe that centres a piece on a point.
 * @param {Point} point
 * @param {{ offset?: number, scale?: number, turn?: number, opacity?: number, easing?: string }} [look]
 * @returns {Keyframe}
 */
export function at({ x, y }, { scale = 1, turn = 0, opacity = 1, easing = 'ease-in-out', offset } = {}) {
  return {
    transform: `translate(${x}px, ${y}px) translate(-50%, -50%) rotate(${turn}deg) scale(${scale})`,
    opacity,
    easing,
    offset,
  };
}
