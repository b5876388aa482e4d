// The one form. Enter submits it, a refusal shows beside its field, and it knows whether it holds unsaved input.

import { runAction } from '../core/action.js';
import { h, set } from '../core/dom.js';
import { isComposing } from '../core/keys.js';
import { errorText } from '../core/notice.js';
import { quotedField, showFieldError } from './field-error.js';

/**
 * @typedef {object} FormSpec
 * @property {() => unknown} submit What it throws is shown in the form, and what was typed stays.
 * @property {(error: Wire.AppError) => Element | null | undefined | false} [blame] The field that a refusal is about.
 *   One that quotes a field's text, or comes from reading a number, needs no help.
 * @property {() => boolean} [isChanged] Whether leaving would lose something, where `hasEdits` cannot tell.
 */

/** For a form whose input is kept elsewhere, or is not worth keeping. */
export const NOTHING_TO_LOSE = { isChanged: () => false };

/** @type {WeakMap<Element, () => boolean>} */
const unsavedChecks = new WeakMap();

/**
 * @param {FormSpec & { className?: string }} spec
 * @param {...import('../core/dom.js').Children} content With one `submitButton`.
 */
export function form({ submit, blame, isChanged, className }, ...content) {
  const node = h('form', { class: className, novalidate: true }, ...content);
  const ownButton = () => node.querySelector('[type=submit]') ?? node;
  let hideError = () => {};

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    runAction(ownButton(), submit);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isInField = event.target instanceof Element && event.target.matches('input, select');
    if (event.key !== 'Enter' || !isInField || event.defaultPrevented || isComposing(event)) return;
    if (event.repeat) event.preventDefault();
    else onSubmit(event);
  }

  /** @param {CustomEvent} event From the action of any control in the form. */
  function onFailure(event) {
    const error = event.detail;
    // Damage leads to a screen of its own.
    if (!node.isConnected || error?.code === 'damaged') return;
    event.preventDefault();
    hideError();
    const culprit = error?.input ?? (blame?.(error) || quotedField(node, error?.text));
    hideError = showFieldError(culprit?.isConnected ? culprit : ownButton(), errorText(error));
  }

  unsavedChecks.set(node, isChanged ?? (() => hasEdits(node)));
  return set(node, {
    onsubmit: onSubmit,
    onkeydown: onKey,
    onactionfailed: onFailure,
    onactiondone: () => hideError(),
    oninput: () => hideError(),
  });
}

/**
 * @param {import('../core/dom.js').Children} label
 * @param {import('../core/dom.js').Attributes} [attributes]
 */
export function submitButton(label, attributes = {}) {
  return h('button', { type: 'submit', class: 'button primary', ...attributes }, label);
}

/** @param {Element} part Whether any field in it differs from how it was drawn. */
export function hasEdits(part) {
  /** @param {HTMLInputElement} input */
  const isEdited = (input) =>
    input.type === 'text' ? input.value !== input.defaultValue : input.checked !== input.defaultChecked;
  /** @param {HTMLSelectElement} list */
  const isRechosen = ({ options, selectedIndex }) =>
    selectedIndex !==
    Math.max(
      0,
      [...options].findIndex(({ defaultSelected }) => defaultSelected),
    );
  return [...part.querySelectorAll('input')].some(isEdited) || [...part.querySelectorAll('select')].some(isRechosen);
}

/** @param {ParentNode} [part] */
export function hasUnsavedInput(part = document) {
  return [...part.querySelectorAll('form')].some((node) => unsavedChecks.get(node)?.());
}
