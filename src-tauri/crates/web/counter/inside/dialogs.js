// A modal dialog would cover and block the whole page. One in the element is modal only within it.

/** @param {Element} parent All in it but the last open dialog is out of reach. */
function veil(parent) {
  const top = [...parent.querySelectorAll(':scope > dialog[open]')].pop();
  for (const child of parent.children) child.toggleAttribute('inert', Boolean(top) && child !== top);
}

/** @param {HTMLDialogElement} dialog */
export function confine(dialog) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key !== 'Escape' || event.defaultPrevented || event.isComposing) return;
    event.preventDefault();
    if (dialog.dispatchEvent(new Event('cancel', { cancelable: true }))) dialog.close();
  }

  let shut = () => {};

  function showModal() {
    const parent = /** @type {HTMLElement} */ (dialog.parentElement);
    const shadow = /** @type {ShadowRoot} */ (dialog.getRootNode());
    const opener = shadow.activeElement;
    shut = () => {
      const hadFocus = dialog.contains(shadow.activeElement);
      HTMLDialogElement.prototype.close.call(dialog);
      veil(parent);
      if (hadFocus && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
    dialog.addEventListener('keydown', onKey);
    dialog.show();
    veil(parent);
  }

  /** @param {string} [answer] */
  function close(answer) {
    if (answer !== undefined) dialog.returnValue = answer;
    shut();
  }

  return Object.assign(dialog, { showModal, close });
}
