// Each command has a turn: it catches up with other tabs, runs, and is stored before anyone hears of it.
// Where the browser will not store it, play goes on in memory and every later turn tries again.

import { file } from './file.js';
import * as rust from './rust.js';
import { saveBackup } from './saved-backups.js';
import { begin } from './storage.js';

/** @typedef {import('./storage.js').Storage} Storage */

const RETRY_MS = 5000;
/** @type {Wire.Change} */
const ANY_CHANGE = { gameId: null, revision: null, backupFailure: null, replaced: false };
/** Only this edition says so, for the screens that follow other tabs. */
const ELSEWHERE = { elsewhere: true };

let name = '';
/** @type {(event: string, payload: object) => void} */
let tellPage;
/** @type {BroadcastChannel} */
let otherTabs;
/** @type {import('./storage.js').Head | undefined} What was stored when the file in memory last matched it. */
let seen;
/** Whether the file in memory is a new one, to be stored whole. */
let isReplaced = false;
/** @type {'blocked' | 'full' | null} */
let trouble = null;
/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/** @type {(database: string, tell: typeof tellPage) => void} */
export function startKeeping(database, tell) {
  [name, tellPage] = [database, tell];
  otherTabs = new BroadcastChannel(`history of ${name}`);
  otherTabs.onmessage = keeping;
  // It opens while the code is compiled. The first turn reports a failure.
  lastTurn = begin(name).catch(() => {});
}

/** Whether what is entered is being stored. */
export const keeping = () => inTurn(() => {}).then(() => ({ trouble }));

/** @type {<T>(work: (storage?: Storage) => T | Promise<T>) => Promise<T>} It may wait for nothing but `storage`. */
export function inTurn(work) {
  const turn = lastTurn.then(() => takeTurn(work));
  lastTurn = turn.catch(() => {}).then(saveDueBackups);
  return turn;
}

/** @type {typeof inTurn} */
async function takeTurn(work) {
  /** @type {unknown} */
  let failure;
  const storage = await begin(name)
    .then(catchUp)
    .catch((error) => void (failure = error));
  try {
    return await work(storage);
  } finally {
    if (storage) await save(storage).catch((error) => (failure = error));
    noteTrouble(failure);
    for (const change of rust.left.changes.splice(0)) tellPage('changed', change);
  }
}

/** @type {(storage: Storage) => Promise<Storage>} */
async function catchUp(storage) {
  const head = await storage.head();
  // The storage is new, or has been cleared under us.
  if (!head) isReplaced = true;
  if (!head || (head.lineage === seen?.lineage && head.turn === seen.turn)) return storage;

  const own = file.isSaved() ? undefined : file.copy();
  const since = !own && head.lineage === seen?.lineage ? seen.turn : 0;
  const blocks = await storage.blocksSince(since);
  const wasOpen = file.size() > 0;
  if (since === 0) {
    rust.close();
    file.truncate(0);
  }
  file.load(head.size, blocks);
  [seen, isReplaced] = [head, false];
  if (own) mergeBack(own);
  if (wasOpen) rust.left.changes.push({ ...ANY_CHANGE, replaced: since === 0, ...ELSEWHERE });
  return storage;
}

/** @param {Uint8Array} own What was played here while nothing could be stored. Neither history overwrites the other. */
function mergeBack(own) {
  try {
    rust.merge(own);
  } catch (refusal) {
    rust.close();
    file.replace(own);
    seen = undefined;
    throw refusal;
  }
}

/** @param {Storage} storage */
async function save(storage) {
  const upgrades = rust.left.backups.filter(({ reason }) => reason === 'before-upgrade');
  for (const { reason, bytes } of upgrades) await saveBackup(storage, reason, bytes).catch(() => {});
  for (const [id, bytes] of rust.left.photos) storage.putPhoto(id, bytes);

  const isWhole = isReplaced || upgrades.length > 0;
  const blocks = file.blocksToSave(isWhole);
  const lineage = isWhole || !seen ? Math.random() : seen.lineage;
  const head = { lineage, turn: (seen?.turn ?? 0) + 1, size: file.size() };
  if (blocks.length > 0) storage.putFile(head, blocks, isWhole);
  await storage.commit();

  rust.left.backups = rust.left.backups.filter((backup) => !upgrades.includes(backup));
  rust.left.photos.clear();
  if (blocks.length === 0) return;
  file.markSaved();
  [seen, isReplaced] = [head, false];
  otherTabs.postMessage('written');
}

/** @param {unknown} failure */
function noteTrouble(failure) {
  const isFull = failure instanceof DOMException && failure.name === 'QuotaExceededError';
  const now = isFull ? 'full' : failure ? 'blocked' : null;
  if (now !== trouble) tellPage('keeping', { trouble: now });
  trouble = now;
  clearTimeout(retry);
  if (trouble) retry = setTimeout(keeping, RETRY_MS);
}

/** After the answer and apart from it, so that no throw waits for a backup or fails for want of room for one. */
async function saveDueBackups() {
  const due = rust.left.backups.filter(({ reason }) => reason !== 'before-upgrade');
  rust.left.backups = rust.left.backups.filter((backup) => !due.includes(backup));
  if (due.length === 0 || trouble) return;
  try {
    const storage = await begin(name);
    for (const { reason, bytes } of due) await saveBackup(storage, reason, bytes);
    await storage.commit();
  } catch (error) {
    const backupFailure = error instanceof DOMException ? { code: 'disk-full' } : rust.asRefusal(error);
    tellPage('changed', { ...ANY_CHANGE, backupFailure });
  }
}

/** @param {Uint8Array} bytes They take the history's place, within a turn. Empty ones begin a new history. */
export function replaceHistory(bytes) {
  rust.close();
  file.replace(bytes);
  isReplaced = true;
  rust.left.changes.push({ ...ANY_CHANGE, replaced: true });
  rust.run('check_history', {});
}

/**
 * A command cannot wait for the storage, so one that reads photographs, and thus writes nothing, is run twice:
 * to learn which it wants, and with them at hand.
 * @type {<T>(storage: Storage | undefined, command: () => T) => Promise<T>}
 */
export async function withPhotos(storage, command) {
  try {
    const answer = command();
    if (!storage || rust.askedPhotos.size === 0) return answer;
    for (const id of rust.askedPhotos.keys()) rust.askedPhotos.set(id, await storage.photo(id));
    return command();
  } finally {
    rust.askedPhotos.clear();
  }
}
