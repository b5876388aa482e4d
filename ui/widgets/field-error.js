// Showing what is wrong with a form beside the field that it is about.

import { h, set } from '../core/dom.js';

let lastId = 0;

/** @param {string} text */
const comparable = (text) => text.normalize('NFKC').replace(/[\s,]/g, '');

/**
 * The field whose text a refusal quotes, in whole or up to an ellipsis.
 * @param {HTMLFormElement} form
 * @param {unknown} quote
 */
export function quotedField(form, quote) {
  if (typeof quote !== 'string' || !quote) return undefined;
  const start = comparable(quote.replace(/…$/, ''));
  const fields = [...form.querySelectorAll('input')].filter(({ type }) => type === 'text');
  const longestFirst = fields.sort((a, b) => b.value.length - a.value.length);
  return longestFirst.find(({ value }) =>
    quote.endsWith('…') ? comparable(value).startsWith(start) : comparable(value) === start,
  );
}

/** @param {Element} element */
function isRow(element) {
  const { display, flexDirection } = getComputedStyle(element);
  return display === 'flex' && flexDirection === 'row';
}

/**
 * Puts a message just below a control, or below the row that it stands in, where there is room for a sentence.
 * @param {Element} control
 * @param {HTMLElement} message
 * @returns {Element} What was added.
 */
function placeBelow(control, message) {
  const [own, tableRow] = [control.closest('[data-error-place]'), control.closest('tr')];
  if (own) return own.appendChild(message);
  const added = tableRow ? h('tr', 'error-row', h('td', { colspan: tableRow.cells.length }, message)) : message;
  let above = tableRow ?? control.closest('.field, .choice') ?? control;
  while (above.parentElement && isRow(above.parentElement) && !above.parentElement.matches('form'))
    above = above.parentElement;
  if (above.matches('.field')) above.append(added);
  else above.after(added);
  return added;
}

/**
 * @param {Element} control A field or, for an error about no one field, the form's button.
 * @param {string} text
 * @returns {() => void} A way to take it away.
 */
export function showFieldError(control, text) {
  const message = h('p', { class: 'field-error', id: `field-error-${++lastId}`, role: 'alert' }, text);
  const added = placeBelow(control, message);
  const isField = control instanceof HTMLElement && control.matches('input, select, textarea');
  if (isField) set(control, { 'aria-invalid': 'true', 'aria-describedby': message.id }).focus();
  added.scrollIntoView({ block: 'nearest' });
  return () => {
    added.remove();
    if (isField) set(control, { 'aria-invalid': false, 'aria-describedby': false });
  };
}
