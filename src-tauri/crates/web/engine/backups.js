// The commands that the desktop answers from its data folder: merging, backups and recovery.

import { file } from './file.js';
import * as rust from './rust.js';
import { saveBackup } from './saved-backups.js';
import { inTurn, replaceHistory } from './turns.js';

/** @typedef {import('./storage.js').Storage} Storage */

/** A file is held in memory three times over while it is merged. */
const MAX_MEGABYTES = 300;

/** @type {(args: { bytes: unknown }) => Promise<Wire.MergeReport>} */
export async function merge({ bytes }) {
  if (!(bytes instanceof Uint8Array)) throw { code: 'bad-request', detail: '`bytes` must be a Uint8Array' };
  if (bytes.length > MAX_MEGABYTES * 1e6) throw { code: 'file-too-large', megabytes: MAX_MEGABYTES };
  return inTurn(() => {
    const before = file.copy();
    const report = rust.merge(bytes);
    // Edits make no backup of their own, so the one from before is what takes a merge back.
    if (file.isSaved()) rust.left.backups.length = 0;
    else if (before.length > 0) rust.left.backups.unshift({ reason: 'before-merge', bytes: before });
    return report;
  });
}

/** @type {(bytes: Uint8Array) => Wire.AppError | null} */
function faultIn(bytes) {
  try {
    rust.gamesIn(bytes);
    return null;
  } catch (error) {
    return rust.asRefusal(error);
  }
}

/** @param {Storage} [storage] */
async function newestGood(storage) {
  for (const backup of (await storage?.backups()) ?? []) {
    const bytes = await storage?.backupFile(backup.name);
    if (bytes && !faultIn(bytes)) return { ...backup, bytes };
  }
  return null;
}

/** @type {(storage: Storage | undefined, bytes: Uint8Array) => Promise<Wire.Restored>} What was there is kept. */
async function putInPlace(storage, bytes) {
  if (!storage) throw { code: 'read-only' };
  const present = file.copy();
  const fault = faultIn(present);
  if (fault?.code === 'newer-format') throw fault;
  if (fault && present.length > 0) storage.setAside(present);
  const keptAs = fault ? null : await saveBackup(storage, 'before-restore', present);
  replaceHistory(bytes);
  // Otherwise recovery from later damage would bring back what was just rejected.
  rust.left.backups.push({ reason: 'routine', bytes: file.copy() });
  return { keptAs, setAside: null };
}

/** @type {Record<string, (args: any) => unknown>} */
export const BACKUP_COMMANDS = {
  history_file: () => ({ isMissing: false, cannotSave: null }),

  automatic_backups: () => inTurn((storage) => storage?.backups() ?? []),

  async newest_good_backup() {
    const backup = await inTurn(newestGood);
    return backup && { savedAt: backup.savedAt, games: backup.games };
  },

  restore_backup: ({ name }) =>
    inTurn(async (storage) => {
      const bytes = await storage?.backupFile(String(name));
      if (!bytes) throw { code: 'unknown-backup' };
      rust.gamesIn(bytes);
      return putInPlace(storage, bytes);
    }),

  recover: ({ restore }) =>
    inTurn(async (storage) => {
      if (typeof restore !== 'boolean') throw { code: 'bad-request', detail: '`restore` must be true or false' };
      const bytes = restore ? (await newestGood(storage))?.bytes : new Uint8Array();
      if (!bytes) throw { code: 'no-backup' };
      await putInPlace(storage, bytes);
      return '';
    }),
};
