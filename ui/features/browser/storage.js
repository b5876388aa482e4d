// Asks the browser to keep the history, and notes whether it holds anything that no backup does.

import { preferences, setPreference } from '../../core/preferences.js';
import { listen } from '../../core/transport.js';

let hasAskedToPersist = false;

/** @param {import('../../core/router.js').Change} change */
function noteChange({ elsewhere }) {
  if (elsewhere) return;
  if (!preferences.isBackupDue) setPreference('isBackupDue', true);
  // Firefox asks the user, who by now has something to keep.
  if (!hasAskedToPersist) navigator.storage?.persist().catch(() => {});
  hasAskedToPersist = true;
}

function withdrawOffers() {
  for (const offer of document.querySelectorAll('.backup-offer')) offer.remove();
}

export function guardStorage() {
  listen('changed', noteChange);
  listen('backed-up', () => setPreference('isBackupDue', false).then(withdrawOffers));
  listen('preferences', ({ isBackupDue }) => isBackupDue || withdrawOffers());
}
