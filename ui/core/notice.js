// Short messages for the eye (notices) and for screen readers (announcements).

import { fill, h } from './dom.js';
import { hasMessage, t } from './i18n.js';

const NOTICE_MS = 7000;
let timer = 0;

/** @param {any} error A Wire.AppError, or anything else that was thrown. */
export function errorText(error) {
  const id = `error-${error?.code}`;
  if (!hasMessage(id)) return t('error-unexpected', { detail: String(error?.message ?? error) });
  return t(id, error);
}

/** @param {unknown} error */
export function showError(error) {
  showNotice(errorText(error), { kind: 'error' });
}

/**
 * @param {string} text
 * @param {{ kind?: 'error' | 'news', action?: HTMLElement }} [options]
 */
export function showNotice(text, { kind = 'news', action } = {}) {
  const notice = h('p', { class: `notice ${kind}`, onclick: clearNotice }, text, action);
  // A modal dialog covers everything outside it.
  const dialog = [...document.querySelectorAll('dialog[open]')].pop();
  fill(dialog?.querySelector('.dialog-notice') ?? region('notice'), notice);
  clearTimeout(timer);
  timer = setTimeout(clearNotice, NOTICE_MS);
}

export function clearNotice() {
  for (const notice of document.querySelectorAll('.notice')) notice.remove();
}

/** @param {string} text */
export function announce(text) {
  // A fresh node is read out even when its words are the same as the last.
  fill(region('announcer'), h('p', {}, text));
}

/** @param {string} id */
function region(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
