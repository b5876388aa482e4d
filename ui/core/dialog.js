import { button, iconButton } from '../parts/controls.js';
import { h } from './dom.js';
import { t } from './i18n.js';

/**
 * Opens a modal dialog, which removes itself on closing.
 * @param {{ title: string, className?: string }} options
 * @param {...import('./dom.js').Children} content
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
