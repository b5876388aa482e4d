// How long things take. The timings themselves are in `core/tokens.css`.

import { preferences } from './preferences.js';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Whether anything may move. */
export function isAnimated() {
  return preferences.pace !== 'instant' && !reducedMotion.matches;
}

/**
 * @param {'tumble' | 'flight' | 'crowning' | 'auto-gap'} name
 * @returns {number} Milliseconds at the chosen pace.
 */
export function timing(name) {
  const value = getComputedStyle(document.documentElement).getPropertyValue(`--${name}-${preferences.pace}`);
  return parseFloat(value) || 0;
}

/**
 * Plays an animation on a piece that is in the page only for that long.
 * @param {HTMLElement} piece
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions & { duration: number }} options
 * @param {AbortSignal} skip
 * @returns {Promise<void>}
 */
export function perform(piece, frames, options, skip) {
  if (skip.aborted) return Promise.resolve();
  piece.classList.add('performer');
  piece.setAttribute('aria-hidden', 'true');
  document.body.append(piece);
  const animation = piece.animate(frames, { fill: 'both', ...options });
  return new Promise((resolve) => {
    // A timer, because a hidden window finishes no animations.
    const timer = setTimeout(end, options.duration + Number(options.delay ?? 0));
    skip.addEventListener('abort', end);
    function end() {
      clearTimeout(timer);
      skip.removeEventListener('abort', end);
      animation.cancel();
      piece.remove();
      resolve();
    }
  });
}

/**
 * @param {number} ms
 * @param {AbortSignal} skip Ends it early.
 * @returns {Promise<unknown>}
 */
export function pause(ms, skip) {
  return new Promise((resolve) => {
    setTimeout(resolve, skip.aborted ? 0 : ms);
    skip.addEventListener('abort', resolve, { once: true });
  });
}
