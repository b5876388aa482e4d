// Building nodes. Strings always become text nodes, never markup, and each keeps its direction to itself.

import { assetUrl } from './assets.js';
import { isolate } from './bidi.js';

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Child | Child[] | (Child | Child[])[]} Children */
/** @typedef {Record<string, any>} Attributes `onclick` and the like are listeners; `style` is an object. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} [attributes] A string is the class.
 * @param {...Children} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} [attributes]
 * @param {...Children} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(set(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes), ...children);
}

/**
 * Sets attributes; `false`, `null` and `undefined` remove one.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes | string} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(typeof attributes === 'string' ? { class: attributes } : attributes)) {
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else if (name.startsWith('on')) element.addEventListener(name.slice(2), value);
    else if (name === 'style') for (const key in value) element.style.setProperty(key, value[key]);
    else element.setAttribute(name, value === true ? '' : value);
  }
  return element;
}

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {...Children} children
 */
export function fill(element, ...children) {
  const present = children.flat(2).filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : isolate(String(child)))));
  return element;
}

/**
 * Like `fill`, but the focus passes to the new element with the same id.
 * @param {Element} element
 * @param {...Children} children
 */
export function redraw(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement?.id;
  fill(element, ...children);
  if (focused) document.getElementById(focused)?.focus();
}

/**
 * A decorative picture from `art/`.
 * @param {string} name
 * @param {string} [className]
 */
export function art(name, className = name) {
  return h('img', { class: className, src: assetUrl(`art/${name}.svg`), alt: '', draggable: 'false' });
}

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/** @param {string} href Linked once, however often it is asked for. */
export function loadStylesheet(href) {
  /** @param {(event: Event) => void} settle */
  const link = (settle) =>
    document.head.append(h('link', { rel: 'stylesheet', href: assetUrl(href), onload: settle, onerror: settle }));
  if (!stylesheets.has(href)) stylesheets.set(href, new Promise(link));
  return stylesheets.get(href);
}

/** @returns {Promise<void>} Settles once what is in the page now has been drawn. */
export function painted() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
