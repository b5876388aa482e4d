// Automatic backups lie beside the history. They undo a wrong merge, but go with it if the browser clears its storage.

import { gamesIn } from './rust.js';

/** Of each reason. */
const KEPT = 8;

/** @type {(storage: import('./storage.js').Storage, reason: Wire.BackupReason, bytes: Uint8Array) => Promise<string>} */
export async function saveBackup(storage, reason, bytes) {
  const earlier = await storage.backups();
  const name = String(Number(earlier[0]?.name ?? 0) + 1).padStart(6, '0');
  storage.putBackup({ name, savedAt: Date.now(), games: gamesIn(bytes), reason }, bytes);
  for (const old of earlier.filter((backup) => backup.reason === reason).slice(KEPT - 1))
    storage.removeBackup(old.name);
  return name;
}
