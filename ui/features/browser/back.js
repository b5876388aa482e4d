// A dialog fills a phone like a page, so the browser's Back closes it. For that it gets a spare entry in the history.

/** @type {string | null} The place whose spare entry is the present one. It stays when a button closes the dialog. */
let spareFor = null;

const topDialog = () => /** @type {HTMLDialogElement[]} */ ([...document.querySelectorAll('dialog[open]')]).pop();

function addSpare() {
  if (!topDialog() || spareFor === location.hash) return;
  history.pushState(history.state, '');
  spareFor = location.hash;
}

function followBack() {
  // Following a link is a `popstate` too, but its entry is new and has no state.
  const hasLeftSpare = spareFor === location.hash && history.state !== null;
  spareFor = null;
  if (!hasLeftSpare) return;
  const dialog = topDialog();
  if (!dialog) history.back();
  else if (dialog.dispatchEvent(new Event('cancel', { cancelable: true }))) dialog.close();
}

export function closeDialogsOnBack() {
  new MutationObserver(addSpare).observe(document.body, { childList: true });
  addEventListener('popstate', followBack);
}
