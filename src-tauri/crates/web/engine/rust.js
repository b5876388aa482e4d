// Calls into the WebAssembly, and what it asks back: see `src/vault.rs` and `src/file.rs`.

import init, * as wasm from 'bobing-engine';

import { file } from './file.js';

/** What the commands have left for the worker to do. */
export const left = {
  /** @type {Wire.Change[]} */
  changes: [],
  /** @type {{ reason: import('./storage.js').Backup['reason'], bytes: Uint8Array }[]} */
  backups: [],
  /** @type {Map<string, Uint8Array>} Not yet stored. */
  photos: new Map(),
};

/** @type {Map<string, Uint8Array | undefined>} The stored photographs that the running command has asked for. */
export const askedPhotos = new Map();

/** @type {string | undefined} */
let panic;

const host = {
  file,
  /** @param {string} id */
  readPhoto(id) {
    if (!left.photos.has(id) && !askedPhotos.has(id)) askedPhotos.set(id, undefined);
    return left.photos.get(id) ?? askedPhotos.get(id);
  },
  keepPhoto: (/** @type {string} */ id, /** @type {Uint8Array} */ bytes) => left.photos.set(id, bytes.slice()),
  backUp: (/** @type {string} */ reason) => left.backups.push({ reason: JSON.parse(reason), bytes: file.copy() }),
  changed: (/** @type {string} */ change) => left.changes.push(JSON.parse(change)),
  panicked: (/** @type {string} */ cause) => (panic = cause),
};

/** @param {WebAssembly.Module | ArrayBuffer | string} code */
export function start(code) {
  Object.assign(self, { host });
  return init({ module_or_path: code });
}

/** @type {(error: unknown) => Wire.AppError} */
export function asRefusal(error) {
  const isRefusal = error instanceof Object && !(error instanceof Error) && 'code' in error;
  return isRefusal ? /** @type {Wire.AppError} */ (error) : { code: 'unexpected', detail: String(error) };
}

/** @type {<T>(work: () => T) => T} Throws a Wire.AppError. */
export function call(work) {
  try {
    return work();
  } catch (error) {
    if (typeof error === 'string') throw JSON.parse(error);
    // A panic leaves the instance in any state, but the file holds only what was committed.
    const cause = panic ?? error;
    panic = undefined;
    wasm.__wbg_reset_state();
    throw asRefusal(cause);
  }
}

/** @type {(command: string, args: object) => any} */
export function run(command, args) {
  const json = JSON.stringify(args);
  return JSON.parse(call(() => wasm.run(command, json)));
}

/** The next command opens the file again. */
export const close = () => call(wasm.close);
export const version = () => call(wasm.version);
export const exportHistory = () => call(wasm.export_history);
export const exportDocument = (/** @type {object} */ args) => call(() => wasm.export_document(JSON.stringify(args)));
/** @type {(bytes: Uint8Array) => Wire.MergeReport} */
export const merge = (bytes) => JSON.parse(call(() => wasm.merge_history(bytes)));
/** @type {(bytes: Uint8Array) => number} Refuses a file that is damaged or newer. */
export const gamesIn = (bytes) => call(() => wasm.games_in(bytes));
/** @type {(result: string) => Wire.PastedNames} */
export const namesRead = (result) => JSON.parse(call(() => wasm.names_read(result)));
