// The element hears keys only while it has the focus. It never takes that from the page, and does not drop it either.

import { root, shadow } from './page.js';

export const hasFocus = () => Boolean(shadow().activeElement);

function takeFocus() {
  const dialog = root.querySelector('dialog[open]:not([inert])');
  (dialog instanceof HTMLElement ? dialog : root).focus({ preventScroll: true });
}

/** @param {() => void} work It may move the focus within the element, but cannot fetch it from outside. */
export function withoutTakingFocus(work) {
  root.inert = !hasFocus();
  work();
  root.inert = false;
}

/** @param {KeyboardEvent} event The page cannot see that a name is being typed, and might take it for shortcuts. */
function keepOwnKey(event) {
  const isTyped = event.key.length === 1 && !event.ctrlKey && !event.metaKey;
  const isInField = event.target instanceof Element && event.target.matches('input, select, textarea');
  if (event.defaultPrevented || (isInField && (isTyped || event.key.startsWith('Arrow')))) event.stopPropagation();
}

/** Call it after the UI's own listeners are in place. */
export function watchFocus() {
  /** @type {Element | null} It may be drawn afresh or go, and the focus then falls to the page. */
  let focused = null;
  root.addEventListener('focusin', () => (focused = shadow().activeElement));
  root.addEventListener('focusout', () =>
    queueMicrotask(() => {
      if (focused?.isConnected && !hasFocus()) focused = null;
    }),
  );
  // A clicked button takes no focus of its own.
  root.addEventListener('mousedown', () => hasFocus() || takeFocus());
  new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    focused = null;
    const { activeElement, body } = root.ownerDocument;
    if (activeElement === body) takeFocus();
  }).observe(root, { subtree: true, childList: true });

  root.addEventListener('keydown', keepOwnKey);
  // The app keeps the browser from printing, which here is the page's business.
  const isPrint = (/** @type {KeyboardEvent} */ event) => /^p$/i.test(event.key) && (event.ctrlKey || event.metaKey);
  root.addEventListener('keydown', (event) => isPrint(event) && event.stopPropagation(), true);
}
