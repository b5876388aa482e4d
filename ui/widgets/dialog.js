import { h } from '../core/dom.js';
import { t } from '../core/i18n.js';
import { isComposing } from '../core/keys.js';
import { button, iconButton, textInput } from './controls.js';
import { form, hasUnsavedInput, submitButton } from './form.js';

/**
 * Opens a modal dialog, which removes itself on closing. The user is asked before closing it on unsaved input.
 * @param {{ title: string, className?: string }} options
 * @param {...import('../core/dom.js').Children} content
 * @returns {HTMLDialogElement}
 */
export function openDialog({ title, className = '' }, ...content) {
  /** @type {HTMLDialogElement} */
  const dialog = h(
    'dialog',
    { class: className, 'aria-label': title, onclose: () => dialog.remove() },
    h('h2', 'heading', title),
    ...content,
    h('div', { class: 'dialog-notice', role: 'alert' }),
    iconButton('close', t('close'), leave, { class: 'icon-button dialog-close' }),
  );

  async function leave() {
    if (await mayLeave(dialog)) dialog.close();
  }

  /** @param {Event} event */
  function holdBack(event) {
    if (!hasUnsavedInput(dialog)) return;
    event.preventDefault();
    leave();
  }

  dialog.addEventListener('cancel', holdBack);
  // Chromium lets a page refuse `cancel` only once in a row.
  dialog.addEventListener('keydown', (event) => event.key === 'Escape' && !isComposing(event) && holdBack(event));
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A dialog that is one form, and closes once that is submitted.
 * @param {import('./form.js').FormSpec & { title: string, className?: string }} spec
 *   It stays open if `submit` throws or answers `false`.
 * @param {...import('../core/dom.js').Children} content
 */
export function openFormDialog({ title, className, submit, ...spec }, ...content) {
  async function submitAndClose() {
    if ((await submit()) !== false) dialog.close();
  }
  const dialog = openDialog({ title, className }, form({ ...spec, submit: submitAndClose }, ...content));
  // A click beside the fields leaves the focus on the dialog itself.
  dialog.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.target !== dialog || event.repeat) return;
    event.preventDefault();
    dialog.querySelector('form')?.dispatchEvent(new Event('submit', { cancelable: true }));
  });
  return dialog;
}

/**
 * Asks before something drastic. Cancel has the focus, so a stray Space or Enter does no harm.
 * @param {{ title: string, text: string, action: string }} words
 */
export function confirmFirst({ title, text, action }) {
  return ask({ title, text, className: 'narrow' }, { label: t('cancel') }, { label: action });
}

/** @param {ParentNode} [part] Whether it may go: it holds no unsaved input, or the user gives that up. */
export async function mayLeave(part = document) {
  if (!hasUnsavedInput(part)) return true;
  const question = { title: t('unsaved-title'), text: t('unsaved-text'), className: 'narrow unsaved' };
  return ask(
    question,
    { label: t('unsaved-keep'), id: 'keep-editing' },
    { label: t('unsaved-discard'), id: 'discard' },
  );
}

/**
 * @param {{ title: string, text: string, className: string }} question
 * @param {{ label: string, id?: string }} no
 * @param {{ label: string, id?: string }} yes
 * @returns {Promise<boolean>}
 */
function ask({ title, text, className }, no, yes) {
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    { title, className },
    h('p', {}, text),
    h(
      'div',
      'actions',
      button(no.label, () => dialog.close(), { id: no.id, autofocus: true }),
      button(yes.label, () => dialog.close('yes'), { id: yes.id, class: 'button primary' }),
    ),
  );
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes')));
}

/**
 * Asks for one line of text.
 * @param {{ title: string, value: string, save: (text: string) => Promise<unknown> }} spec
 */
export function askForText({ title, value, save }) {
  const input = textInput({ value, 'aria-label': title, autofocus: true });
  openFormDialog(
    { title, className: 'narrow', submit: () => save(input.value), blame: () => input },
    input,
    h('div', 'actions', submitButton(t('save'))),
  );
  input.select();
}
