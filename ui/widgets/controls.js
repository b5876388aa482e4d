// Buttons and fields that every screen shares.

import { onPress, runAction } from '../core/action.js';
import { h } from '../core/dom.js';
import { icon } from './icons.js';

/** @typedef {import('../core/dom.js').Attributes} Attributes */
/** @typedef {import('../core/dom.js').Children} Children */

/**
 * @param {Children} label
 * @param {() => unknown} action
 * @param {Attributes} [attributes]
 */
export function button(label, action, attributes = {}) {
  return onPress(h('button', { type: 'button', class: 'button', ...attributes }, label), action);
}

/**
 * A borderless button with an icon before its label.
 * @param {import('./icons.js').IconName} name
 * @param {string} label
 * @param {() => unknown} action
 * @param {Attributes} [attributes]
 */
export function toolButton(name, label, action, attributes = {}) {
  return button([icon(name), h('span', {}, label)], action, { class: 'button quiet', ...attributes });
}

/**
 * @param {import('./icons.js').IconName} name
 * @param {string} label Shown on hover and read aloud.
 * @param {() => unknown} action
 * @param {Attributes} [attributes]
 */
export function iconButton(name, label, action, attributes = {}) {
  return button(icon(name), action, { class: 'icon-button', title: label, 'aria-label': label, ...attributes });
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
  function radio([own, text]) {
    const input = h('input', { type: 'radio', name, value: String(own), checked: own === value });
    input.addEventListener('change', () => runAction(input, () => onchange(own)));
    return h('label', {}, input, h('span', {}, text));
  }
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
  node.addEventListener('change', () => runAction(node, () => onchange(node.value)));
  return node;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} [onchange]
 */
export function checkbox(label, checked, onchange) {
  const input = h('input', { type: 'checkbox', checked });
  input.addEventListener('change', () => runAction(input, () => onchange?.(input.checked)));
  return { input, node: h('label', 'checkbox', input, h('span', {}, label)) };
}
