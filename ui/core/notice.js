// Short messages for the eye (notices) and for screen readers (announcements).

import { fill, h } from './dom.js';
import { hasMessage, t } from './i18n.js';

const NOTICE_MS = 7000;
let timer = 0;
/** @type {HTMLElement | null} */
let shown = null;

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
  clearNotice();
  shown = h('p', { class: `notice ${kind}`, 'data-action': true, onclick: clearNotice }, h('span', {}, text), action);
  fill(noticeHome(), shown);
  timer = setTimeout(clearNotice, NOTICE_MS);
}

/** A notice takes room of its own, so that it covers nothing: in a dialog, a screen's place for it, or a last row. */
function noticeHome() {
  const dialog = [...document.querySelectorAll('dialog[open]')].pop();
  const own = [...document.querySelectorAll('.notice-place')].find((place) => !place.closest('[hidden]'));
  return dialog?.querySelector('.dialog-notice') ?? own ?? region('notice');
}

/** For a screen whose controls would move if a row were added below it. */
export function noticePlace() {
  return h('div', { class: 'notice-place', role: 'alert' });
}

/** Carries a notice over from the screen that has just gone. */
export function keepNotice() {
  if (shown && !shown.closest('dialog')) fill(noticeHome(), shown);
}

export function clearNotice() {
  clearTimeout(timer);
  shown?.remove();
  shown = null;
}

/** An error stays, as the move that is now shown may be the very one that overtook the user's. */
export function clearNews() {
  if (shown?.matches('.news')) clearNotice();
}

/** Gives a way to take away the error that is showing now, and no later one. */
export function errorClearer() {
  const error = shown?.matches('.error') && shown;
  return () => void (error === shown && clearNotice());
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
