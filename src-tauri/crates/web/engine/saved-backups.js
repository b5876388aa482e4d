// Automatic backups lie beside the history. They undo a wrong merge, but go with it if the browser clears its storage.

import { gamesIn } from './rust.js';

/** Of each reason. */
const KEPT = 5;

/**
 * @param {import('./storage.js').Storage} storage
 * @param {import('./storage.js').Backup['reason']} reason
 * @param {Uint8Array} bytes
 * @returns The backup's name.
 */
export async function saveBackup(storage, reason, bytes) {
  const earlier = await storage.backups();
  const name = String(Number(earlier[0]?.name ?? 0) + 1).padStart(6, '0');
  storage.putBackup({ name, savedAt: Date.now(), games: gamesIn(bytes), reason }, bytes);
  for (const old of earlier.filter((backup) => backup.reason === reason).slice(KEPT - 1))
    storage.removeBackup(old.name);
  return name;
}
