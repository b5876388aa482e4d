// Buttons and fields that every screen shares.

import { h } from '../core/dom.js';
import { icon } from './icons.js';

/** @typedef {import('../core/dom.js').Attributes} Attributes */
/** @typedef {import('../core/dom.js').Children} Children */

/**
 * @param {Children} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(label, onclick, attributes = {}) {
  return h('button', { type: 'button', class: 'button', onclick, ...attributes }, label);
}

/**
 * A borderless button with an icon before its label.
 * @param {import('./icons.js').IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function toolButton(name, label, onclick, attributes = {}) {
  return button([icon(name), h('span', {}, label)], onclick, { class: 'button quiet', ...attributes });
}

/**
 * @param {import('./icons.js').IconName} name
 * @param {string} label Shown on hover and read aloud.
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function iconButton(name, label, onclick, attributes = {}) {
  return button(icon(name), onclick, { class: 'icon-button', title: label, 'aria-label': label, ...attributes });
}

/**
 * @param {string} place
 * @param {Children} label
 * @param {Attributes | string} [attributes] A string is the class.
 */
export function link(place, label, attributes = {}) {
  const more = typeof attributes === 'string' ? { class: attributes } : attributes;
  return h('a', { href: `#/${place}`, draggable: 'false', ...more }, label);
}

/** @param {Attributes} attributes */
export function textInput(attributes) {
  return h('input', { type: 'text', autocomplete: 'off', spellcheck: 'false', ...attributes });
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h('label', 'field', h('span', {}, label), control);
}

/**
 * A row of options, one of which is chosen.
 * @template T
 * @param {{ name: string, label: string, options: [T, string][], value: T, onchange: (value: T) => unknown }} spec
 */
export function choice({ name, label, options, value, onchange }) {
  /** @param {[T, string]} option */
  const radio = ([own, text]) =>
    h(
      'label',
      {},
      h('input', { type: 'radio', name, value: String(own), checked: own === value, onchange: () => onchange(own) }),
      h('span', {}, text),
    );
  return h('fieldset', 'choice', h('legend', {}, label), h('div', {}, options.map(radio)));
}

/** @param {string} caption */
export function keyCap(caption) {
  return h('kbd', { 'aria-hidden': 'true' }, caption);
}

/**
 * @param {[string, string][]} options Each one's value and text.
 * @param {string} value
 * @param {(value: string) => unknown} onchange
 * @param {Attributes} attributes
 */
export function select(options, value, onchange, attributes) {
  const node = h(
    'select',
    attributes,
    options.map(([own, text]) => h('option', { value: own, selected: own === value }, text)),
  );
  node.addEventListener('change', () => onchange(node.value));
  return node;
}

/**
 * A field for a whole number. It is text, because number fields hide what is mistyped.
 * @param {Attributes} attributes
 */
export function countInput(attributes) {
  return textInput({ class: 'count-input', inputmode: 'numeric', ...attributes });
}

/**
 * Reads a `countInput`, where empty is 0. Anything else is refused, and gets the focus.
 * @param {HTMLInputElement} input
 */
export function readCount(input) {
  const text = input.value.normalize('NFKC').trim();
  if (/^\d{0,9}$/.test(text)) return Number(text);
  input.focus();
  throw { code: 'not-a-count', text: input.value };
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} [onchange]
 */
export function checkbox(label, checked, onchange) {
  const input = h('input', { type: 'checkbox', checked });
  input.addEventListener('change', () => onchange?.(input.checked));
  return { input, node: h('label', 'checkbox', input, h('span', {}, label)) };
}

/**
 * Starts a game. It is disabled meanwhile, so that a second press starts no second one.
 * @param {string} label
 * @param {() => Promise<unknown>} start
 */
export function startButton(label, start) {
  const node = button(label, press, { id: 'start', class: 'button primary large' });
  function press() {
    node.disabled = true;
    return start().finally(() => (node.disabled = false));
  }
  return node;
}
