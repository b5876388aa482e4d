// Cuts a document into pages. WebKit would cut through rows, and neither repeat a table's headings nor number a page.

import { fill, h } from '../core/dom.js';

/** How tall a leaf may be for its width, so that it leaves a margin at the foot of Letter, which is shorter than A4. */
const TALLEST = 262 / 210;
/** What is written again on each page that its parent runs on to. */
const HEADINGS = 'table > :is(colgroup, thead), tr > th:first-child, section > h2:first-child';

/**
 * The least that goes on to a page in one piece, and the elements around it, from the article inwards.
 * @typedef {{ node: Node, within: Element[], staysWithNext: boolean }} Piece
 */

/**
 * Whether a page may end inside an element that could also stay whole.
 * @param {Element} element
 */
function isDivisible(element) {
  const { display, breakInside } = getComputedStyle(element);
  if (!['block', 'flow-root', 'table', 'table-row-group'].includes(display) || breakInside === 'avoid') return false;
  const isLine = (/** @type {Node} */ node) =>
    node instanceof Element ? getComputedStyle(node).display.startsWith('inline') : node.textContent?.trim();
  return element.children.length > 0 && ![...element.childNodes].some(isLine);
}

/**
 * @param {Node} node
 * @param {Element[]} within
 * @param {number} room In pixels. Whatever is taller has to be divided.
 * @returns {Piece[]}
 */
function piecesOf(node, within, room) {
  if (!(node instanceof Element)) {
    const words = node.textContent?.match(/\s*\S{1,12}\s*/gu) ?? [];
    return words.map((word) => ({ node: new Text(word), within, staysWithNext: false }));
  }
  if (node.matches(HEADINGS)) return [];
  const isTooTall = node.getBoundingClientRect().height > room && !node.matches('img, svg');
  if (within.length > 0 && !isTooTall && !isDivisible(node)) {
    return [{ node, within, staysWithNext: getComputedStyle(node).breakAfter === 'avoid' }];
  }
  const path = [...within, node];
  return [...node.childNodes].flatMap((child) => piecesOf(child, path, room));
}

/**
 * Gives a table's columns the same widths on every page.
 * @param {Element} article
 */
function fixColumns(article) {
  const rows = [...article.querySelectorAll('table')].map((table) => [...(table.tHead?.rows[0]?.cells ?? [])]);
  const widths = rows.map((cells) => cells.map((cell) => cell.getBoundingClientRect().width));
  rows.forEach((cells, row) => {
    const whole = widths[row].reduce((sum, width) => sum + width, 0);
    cells.forEach((cell, column) => (cell.style.width = `${(100 * widths[row][column]) / whole}%`));
  });
}

/**
 * Fills a leaf with pieces, each inside copies of the elements that were around it.
 * @param {Element} leaf
 * @param {Piece[]} pieces
 * @param {Map<Element, Element[]>} headings Those of each element, once they have been looked up.
 */
function lay(leaf, pieces, headings) {
  /** @type {Map<Element, Node>} */
  const copies = new Map();
  /** @type {(parent: Node, element: Element) => Node} */
  const enter = (parent, element) => {
    const known = copies.get(element);
    if (known) return known;
    const own = headings.get(element) ?? [...element.children].filter((child) => child.matches(HEADINGS));
    const copy = parent.appendChild(element.cloneNode());
    for (const heading of own) copy.appendChild(heading.cloneNode(true));
    headings.set(element, own);
    copies.set(element, copy);
    return copy;
  };
  fill(leaf);
  for (const { node, within } of pieces) within.reduce(enter, leaf).appendChild(node);
}

/**
 * The largest count up to `most` that fits, and at least one. A good guess saves laying a page out many times.
 * @param {(count: number) => boolean} fits
 * @param {number} guess
 * @param {number} most
 */
function mostThatFit(fits, guess, most) {
  let [enough, tooMany] = [1, most + 1];
  for (let count = guess, step = 1; tooMany - enough > 1; step *= 2) {
    if (count <= enough || count >= tooMany) count = count > most ? tooMany - 1 : (enough + tooMany) >> 1;
    if (fits(count)) [enough, count] = [count, count + step];
    else [tooMany, count] = [count, count - step];
  }
  return enough;
}

/**
 * @param {HTMLElement} whole A leaf in the page that holds a whole article, and is too tall.
 * @returns {HTMLElement[]}
 */
function cut(whole) {
  const article = whole.children[0];
  const { width, top } = whole.getBoundingClientRect();
  const room = width * TALLEST - (article.getBoundingClientRect().top - top);
  const pieces = piecesOf(article, [], room);
  fixColumns(article);
  const [leaves, headings] = [/** @type {HTMLElement[]} */ ([]), new Map()];
  article.remove();

  for (let count = 24; pieces.length > 0; pieces.splice(0, count)) {
    const leaf = whole.appendChild(h('div', 'paper-leaf'));
    const fits = (/** @type {number} */ some) => {
      lay(leaf, pieces.slice(0, some), headings);
      return isShortEnough(leaf);
    };
    count = mostThatFit(fits, count, pieces.length);
    while (count > 1 && count < pieces.length && pieces[count - 1].staysWithNext) count -= 1;
    lay(leaf, pieces.slice(0, count), headings);
    leaf.remove();
    leaves.push(leaf);
  }
  return leaves;
}

/** @param {HTMLElement} leaf */
function isShortEnough(leaf) {
  return leaf.offsetHeight <= leaf.offsetWidth * TALLEST;
}

/** @param {HTMLElement[]} leaves Those of one article, whose title is repeated from the second on. */
function numbered(leaves) {
  const title = leaves[0].querySelector('h1')?.textContent ?? '';
  leaves.forEach((leaf, index) => {
    const number = h('span', {}, `${index + 1} / ${leaves.length}`);
    leaf.prepend(h('p', 'paper-folio', h('span', 'clip', index > 0 && title), number));
  });
  return leaves;
}

/**
 * Each article starts a page, and one that runs on to more has them numbered.
 * @param {Element[]} articles
 * @returns {Promise<HTMLElement[]>} A `.paper-leaf` for each page.
 */
export async function cutIntoLeaves(articles) {
  const wholes = articles.map((article) => h('div', 'paper-leaf', article));
  const bench = document.body.appendChild(h('div', 'paper-bench', wholes));
  try {
    // Only laying the text out tells the engine which slices of the font to load.
    bench.getBoundingClientRect();
    await Promise.allSettled([document.fonts.ready, ...[...bench.querySelectorAll('img')].map((img) => img.decode())]);
    return wholes.flatMap((whole) => (isShortEnough(whole) ? whole : numbered(cut(whole))));
  } finally {
    bench.remove();
  }
}
