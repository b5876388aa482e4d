// What the lists of tables, guests and winners share: a search, a filter, pages, and redrawing only what changed.

import { REPEATS } from '../../../core/action.js';
import { fill, h, loadStylesheet, redraw } from '../../../core/dom.js';
import { loadMessages, t } from '../../../core/i18n.js';
import { isComposing } from '../../../core/keys.js';
import { choice, iconButton, textInput } from '../../../widgets/controls.js';

/** @typedef {import('../../../core/dom.js').Children} Children */

export const loadLists = () =>
  Promise.all([loadMessages('banquet-guests'), loadStylesheet('features/banquet/guests/guests.css')]);

/**
 * Calls that come while `load` runs share one more run, so fast typing leaves no queue and no stale answer.
 * @param {() => Promise<unknown>} load
 */
export function oneAtATime(load) {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  let isWaiting = false;
  function begin() {
    isWaiting = false;
    return load();
  }
  return () => {
    if (!isWaiting) last = last.then(begin, begin);
    isWaiting = true;
    return last;
  };
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Redraws a part only if `state` differs from last time, so that a button is not replaced under a finger.
 * @param {Element} part
 * @param {unknown} state
 * @param {() => Children} draw
 */
export function update(part, state, draw) {
  const wanted = JSON.stringify(state);
  if (drawnFrom.get(part) !== wanted) redraw(part, draw());
  drawnFrom.set(part, wanted);
}

/**
 * Keeps each item's node for as long as the item is listed.
 * @template Item
 * @param {HTMLElement} list
 * @param {(item: Item) => number} keyOf
 * @param {() => { node: HTMLElement, show: (item: Item) => void }} createRow
 */
export function keptRows(list, keyOf, createRow) {
  /** @type {Map<number, ReturnType<typeof createRow>>} */
  let rows = new Map();
  return (/** @type {Item[]} */ items) => {
    const before = rows;
    rows = new Map(items.map((item) => [keyOf(item), before.get(keyOf(item)) ?? createRow()]));
    before.forEach(({ node }, key) => rows.has(key) || node.remove());
    [...rows.values()].forEach(({ node, show }, place) => {
      show(items[place]);
      if (list.children[place] !== node) list.insertBefore(node, list.children[place] ?? null);
    });
  };
}

/**
 * @param {{ id: string, label: string, onSearch: () => unknown, keys?: Record<string, () => unknown> }} spec
 *   `keys` are by name, and leave an input method its own.
 */
export function searchBox({ id, label, onSearch, keys = {} }) {
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (isComposing(event) || !(event.key in keys)) return;
    event.preventDefault();
    if (!(event.repeat && event.key === 'Enter')) keys[event.key]();
  }
  const attributes = { id, class: 'list-search', placeholder: label, 'aria-label': label };
  return textInput({ ...attributes, oninput: onSearch, onkeydown });
}

/**
 * @template {string} Name
 * @param {{ id: string, label: string, options: [Name, string][], onchange: () => unknown }} spec The first is chosen.
 */
export function createFilter({ id, label, options, onchange }) {
  let [[chosen]] = options;
  /** @param {Name} name */
  function choose(name) {
    chosen = name;
    return onchange();
  }
  const node = choice({ name: id, label, options, value: chosen, onchange: choose });
  const counts = [...node.querySelectorAll('label span')].map((text) => text.appendChild(h('b')));
  node.id = id;
  node.classList.add('list-filter');
  node.querySelector('legend')?.classList.add('visually-hidden');
  return {
    node,
    chosen: () => chosen,
    /** @param {Partial<Record<Name, number>>} all */
    showCounts: (all) => options.forEach(([name], place) => fill(counts[place], all[name])),
  };
}

/**
 * @param {number} size
 * @param {() => unknown} onTurn
 */
export function createPager(size, onTurn) {
  let offset = 0;
  /** @param {number} pages */
  function turn(pages) {
    offset = Math.max(0, offset + pages * size);
    return onTurn();
  }
  const back = iconButton('back', t('list-previous'), () => turn(-1), { id: 'page-back', ...REPEATS });
  const on = iconButton('forward', t('list-next'), () => turn(1), { id: 'page-on', ...REPEATS });
  const place = h('span', 'fine');
  const node = h('div', { class: 'list-pager', hidden: true }, back, place, on);
  return {
    node,
    reset: () => void (offset = 0),

    /**
     * Fetches the open page or, if the list has shrunk to end before it, the last.
     * @template Page
     * @param {(range: { offset: number, limit: number }) => Promise<Page>} ask
     * @param {(page: Page) => number} countOf The length of the whole list.
     */
    async fetch(ask, countOf) {
      let page = await ask({ offset, limit: size });
      if (offset > 0 && offset >= countOf(page)) {
        offset = Math.max(0, Math.ceil(countOf(page) / size) - 1) * size;
        page = await ask({ offset, limit: size });
      }
      const count = countOf(page);
      [node.hidden, back.disabled, on.disabled] = [count <= size, offset === 0, offset + size >= count];
      fill(place, t('list-range', { first: offset + 1, last: Math.min(count, offset + size), count }));
      return page;
    },
  };
}
