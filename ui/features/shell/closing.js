// Closing the window is one more way of leaving unsaved input.

import { api } from '../../core/commands.js';
import { isInBrowser, listen, ownWindow } from '../../core/transport.js';
import { mayLeave } from '../../widgets/dialog.js';
import { hasUnsavedInput } from '../../widgets/form.js';

let isHeld = false;

function holdIfUnsaved() {
  if (isHeld || !hasUnsavedInput()) return;
  isHeld = true;
  api.holdClose();
}

export async function askBeforeClosing() {
  // A browser asks in its own words.
  if (isInBrowser) return addEventListener('beforeunload', (event) => hasUnsavedInput() && event.preventDefault());
  await listen('close-requested', async () => {
    isHeld = false;
    if (await mayLeave()) await ownWindow.close();
    else holdIfUnsaved();
  });
  addEventListener('input', holdIfUnsaved);
  addEventListener('change', holdIfUnsaved);
  holdIfUnsaved();
}
