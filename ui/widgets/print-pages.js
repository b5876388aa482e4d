// The preview's pages. A small screen shows them whole but reduced, and a tap enlarges them where it fell.

import { onPress, REPEATS } from '../core/action.js';
import { h, set } from '../core/dom.js';

/** The width of A4 in CSS pixels. */
const LEAF_WIDTH = (210 / 25.4) * 96;

/** @param {Element[]} leaves */
export function previewPages(leaves) {
  const pages = h('div', { class: 'dialog-scroll preview-pages', tabindex: 0, role: 'document', ...REPEATS }, leaves);
  let pressed = { x: 0, y: 0 };

  function fit() {
    set(pages, { style: { '--reduced': Math.min(1, pages.clientWidth / LEAF_WIDTH) } });
  }

  function toggleSize() {
    const before = leaves[0].getBoundingClientRect();
    pages.toggleAttribute('data-enlarged');
    const after = leaves[0].getBoundingClientRect();
    const ratio = after.width / before.width;
    pages.scrollBy(
      after.x + (pressed.x - before.x) * ratio - pressed.x,
      after.y + (pressed.y - before.y) * ratio - pressed.y,
    );
  }

  // A scroll bar may come or go, which an observer must leave to the next frame.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(pages);
  pages.addEventListener('pointerdown', ({ x, y }) => (pressed = { x, y }));
  return onPress(pages, toggleSize);
}
