// A long list of equally high rows, of which only those in view exist.

import { h, set } from '../../core/dom.js';

/** Beyond each edge, so that Tab always finds a next row. */
const SPARE_ROWS = 4;

/**
 * @template Item
 * @param {(item: Item) => HTMLElement} draw
 * @param {import('../../core/dom.js').Attributes} attributes
 */
export function createRowsInView(draw, attributes) {
  const sheet = h('div', { class: 'rows-sheet', role: 'list' });
  const node = h('div', { ...attributes, tabindex: 0, onscroll: update }, sheet);
  /** @type {Item[]} */
  let items = [];
  /** @type {Map<number, HTMLElement>} */
  const drawn = new Map();

  function update() {
    const height = sheet.offsetHeight / items.length || Infinity;
    const first = Math.max(0, Math.floor(node.scrollTop / height) - SPARE_ROWS);
    const end = Math.min(items.length, Math.ceil((node.scrollTop + node.clientHeight) / height) + SPARE_ROWS);
    for (const [index, row] of drawn) {
      if (index >= first && index < end) continue;
      drawn.delete(index);
      row.remove();
    }
    for (let index = end - 1; index >= first; index--) {
      if (drawn.has(index)) continue;
      const row = set(draw(items[index]), { role: 'listitem', style: { '--index': index } });
      sheet.insertBefore(row, drawn.get(index + 1) ?? null);
      drawn.set(index, row);
    }
  }

  /** @param {Item[]} all */
  function show(all) {
    items = all;
    drawn.clear();
    set(sheet, { style: { '--rows': all.length } }).replaceChildren();
    update();
  }

  new ResizeObserver(update).observe(node);
  return { node, show };
}
