// What every screen needs to hear of the history's file.

import { api } from '../../core/commands.js';
import { refresh, reportTrouble } from '../../core/router.js';
import { invoke, isInBrowser, listen, ownWindow } from '../../core/transport.js';

/** The whole history is read for damage once the start is out of the way. */
const CHECK_AFTER_MS = 1500;

let wasUnableToSave = false;

export function watchHistory() {
  const isProjector = location.hash.startsWith('#/projector/');
  listen('changed', (/** @type {Wire.Change} */ { backupFailure, replaced }) => {
    if (backupFailure) reportTrouble(backupFailure, 'backup-failed');
    if (replaced) return isProjector ? followOnProjector() : Promise.all([refresh(), sayIfUnableToSave()]);
  });
  if (isProjector) return;
  if (isInBrowser) listen('keeping', sayIfUnableToSave);
  sayIfUnableToSave();
  setTimeout(checkForDamage, CHECK_AFTER_MS);
}

/** Whoever is choosing a backup already must not be led away from it. */
async function checkForDamage() {
  const error = await api.checkHistory().catch((failure) => failure);
  if (error?.code === 'damaged' && !document.querySelector('.screen:is(.trouble, .backups)')) reportTrouble(error);
}

/** In a history from before its banquet, the projector has nothing to show. */
function followOnProjector() {
  return api.banquet({ id: location.hash.split('/')[2] }).then(refresh, ownWindow.close);
}

/** @returns {Promise<{ code: string } | null>} */
async function whyUnableToSave() {
  if (!isInBrowser) return (await api.historyFile()).cannotSave;
  // An engine that cannot answer has a screen of its own.
  const { trouble } = await invoke('keeping').catch(() => ({}));
  return trouble ? { code: trouble } : null;
}

async function sayIfUnableToSave() {
  const cannotSave = await whyUnableToSave();
  if (!cannotSave && !wasUnableToSave) return;
  wasUnableToSave = true;
  await (await import('./cannot-save.js')).showCannotSave(cannotSave);
}
