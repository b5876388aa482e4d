import { h } from '../core/dom.js';
import { t } from '../core/i18n.js';
import { isComposing } from '../core/keys.js';
import { button, iconButton, textInput } from './controls.js';

/**
 * Opens a modal dialog, which removes itself on closing.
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
    iconButton('close', t('close'), () => dialog.close(), { class: 'icon-button dialog-close' }),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something drastic. Cancel has the focus, so a stray Space or Enter does no harm.
 * @param {{ title: string, text: string, action: string }} words
 * @returns {Promise<boolean>}
 */
export function confirmFirst({ title, text, action }) {
  const dialog = openDialog(
    { title, className: 'narrow' },
    h('p', {}, text),
    h(
      'div',
      'actions',
      button(t('cancel'), () => dialog.close(), { autofocus: true }),
      button(action, () => dialog.close('yes'), { class: 'button primary' }),
    ),
  );
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes')));
}

/**
 * Asks for one line of text, and stays open if `save` refuses it.
 * @param {{ title: string, value: string, save: (text: string) => Promise<unknown> }} spec
 */
export function askForText({ title, value, save }) {
  const input = textInput({ value, 'aria-label': title, autofocus: true });
  const submit = () => save(input.value).then(() => dialog.close());
  input.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || isComposing(event)) return;
    event.preventDefault();
    submit();
  });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    { title, className: 'narrow' },
    input,
    h('div', 'actions', button(t('save'), submit, { class: 'button primary' })),
  );
  input.select();
}
