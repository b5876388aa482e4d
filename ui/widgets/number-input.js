// Fields for numbers. They are text, because number fields hide what is mistyped.

import { textInput } from './controls.js';

const MAX_COUNT = 999_999_999;
const THOUSANDS = /^[1-9]\d{0,2}([, ])\d{3}(\1\d{3})*(\.\d*)?$/;

/** @param {string} typed Full-width digits become plain ones, and separators between thousands go. */
function plain(typed) {
  const text = typed.normalize('NFKC').replace(/。/g, '.').trim();
  return THOUSANDS.test(text) ? text.replace(/[, ]/g, '') : text;
}

/** @type {(input: HTMLInputElement, code: string) => object} A form shows it beside the input. */
function refusal(input, code) {
  // To some 1,5 is one and a half, and to others a slip in 1,500.
  const isAmbiguous = /^[\d.]+(,[\d.]+)+$/.test(plain(input.value));
  return { code: isAmbiguous ? 'ambiguous-number' : code, text: input.value, input };
}

/** @param {import('../core/dom.js').Attributes} attributes */
export function countInput(attributes) {
  return textInput({ class: 'count-input', inputmode: 'numeric', ...attributes });
}

/** @param {string} typed Empty is 0, and what is not a whole number is null. */
export function parseCount(typed) {
  return /^\d*$/.test(plain(typed)) ? Number(plain(typed)) : null;
}

/** @param {HTMLInputElement} input */
export function readCount(input) {
  const count = parseCount(input.value);
  if (count === null) throw refusal(input, 'not-a-count');
  if (count > MAX_COUNT) throw { code: 'count-too-large', max: MAX_COUNT, input };
  return count;
}

/** @param {HTMLInputElement} input A sum of money, which stays text so that it stays exact. It may be empty. */
export function readAmount(input) {
  if (!/^\d*\.?\d*$/.test(plain(input.value))) throw refusal(input, 'bad-amount');
  return plain(input.value);
}
