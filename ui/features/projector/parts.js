// What every scene is made of.

import { fill, h, set } from '../../core/dom.js';
import { widthInEms } from '../table/index.js';

/**
 * @typedef {object} Scene
 * @property {HTMLElement} node
 * @property {(banquet: Wire.Banquet) => unknown} show Called after each change, and every second.
 * @property {(change: Wire.Change) => void} [follow]
 * @property {() => boolean} [holdsStage] A table's ceremony would be in its way now.
 * @property {() => void} [close]
 */

const PAGE_MS = 9000;

/**
 * Text as large as its place allows, on two lines if that is larger. Its place sets `--largest` and `--room`.
 * @param {string} text
 * @param {string} [className]
 */
export function fitted(text, className = '') {
  return h('strong', { class: `fitted ${className}`, style: { '--ems': Math.max(1, widthInEms(text)) } }, text);
}

/** @param {string} text */
export const sceneHeading = (text) => h('h1', 'scene-heading heading', text);

/** @param {number} [ms] Answers a way to ask how many pages have been turned since now. */
export function createPageClock(ms = PAGE_MS) {
  const start = performance.now();
  return () => Math.floor((performance.now() - start) / ms);
}

/**
 * Answers a function that redraws `node` only when what it shows has changed. A new page fades in.
 * @param {HTMLElement} node
 */
export function createSlide(node) {
  let [drawn, shownPage] = ['', /** @type {unknown} */ (undefined)];
  /** @type {(page: unknown, shows: unknown, draw: () => import('../../core/dom.js').Children) => void} */
  return (page, shows, draw) => {
    const key = JSON.stringify([page, shows]);
    if (key === drawn) return;
    fill(set(node, { 'data-turned': page !== shownPage }), draw());
    [drawn, shownPage] = [key, page];
  };
}

/** @param {number} count How many columns and rows so many cards take, as CSS properties. */
export function gridOf(count) {
  const columns = count > 9 ? 4 : Math.ceil(Math.sqrt(count)) || 1;
  return { '--columns': columns, '--rows': Math.ceil(count / columns) || 1 };
}
