// The browser edition's stand-in for `ui/core/transport.js`. The engine answers the app's commands, and the page those
// that the desktop host would.

import { engine } from './engine.js';
import { download, pickFile } from './files.js';
import { keepAwake, noteActivity } from './keep-awake.js';
import { onPreferencesElsewhere, readPreferences, writePreferences } from './preferences.js';

const DESKTOP_ONLY = [
  'phone_link',
  'set_phone_link',
  'pick_roster',
  'open_projector',
  'set_safe_graphics',
  'hold_close',
];

engine.listen('changed', noteActivity);

/** @type {Promise<string>} The first answer, which shows that the engine runs. */
const version = engine
  .invoke('version')
  .catch((error) => Promise.reject({ code: 'cannot-start', detail: error.detail }));
// Each command reports the failure for itself.
version.catch(() => {});

/** @type {(command: string, args?: object) => Promise<any>} */
const askEngine = (command, args) => version.then(() => engine.invoke(command, args));

/** @type {Set<(name: string) => void>} */
const backupHandlers = new Set();

/** @type {Record<string, (args: any, options: any) => unknown>} */
const OWN_COMMANDS = {
  preferences: readPreferences,
  set_preferences: writePreferences,
  keep_awake: ({ on }) => keepAwake(on),
  about: async () => ({ version: await version, dataDir: '', logFile: '', safeGraphics: false }),
  save_document: async ({ name, ...asked }) => download(await askEngine('export_document', asked), name, asked.format),
  save_picture: (bytes, options) => download(bytes, options?.headers?.name, 'png'),

  async back_up({ name }) {
    const saved = download(await askEngine('export_history'), name, 'sqlite3');
    for (const handler of backupHandlers) handler(saved);
    return saved;
  },

  async merge() {
    const bytes = await pickFile();
    return bytes && askEngine('merge_history', { bytes });
  },
};

/**
 * Nothing is awaited before the page's own commands, as a browser opens its file picker only during a press.
 * @type {(command: string, args?: object, options?: object) => Promise<any>} A refusal is a Wire.AppError.
 */
export async function invoke(command, args, options) {
  if (DESKTOP_ONLY.includes(command)) throw { code: 'desktop-only' };
  if (!Object.keys(OWN_COMMANDS).includes(command)) return askEngine(command, args);
  return (await OWN_COMMANDS[command](args ?? {}, options)) ?? null;
}

/**
 * @param {string} name One of the engine's events, `backed-up`, or `preferences` when another tab has changed them.
 * @param {(payload: any) => void} handler
 * @returns {Promise<() => void>} A way to stop listening.
 */
export async function listen(name, handler) {
  if (name === 'preferences') return onPreferencesElsewhere(handler);
  if (name !== 'backed-up') return engine.listen(name, handler);
  backupHandlers.add(handler);
  return () => backupHandlers.delete(handler);
}

export const isInBrowser = /** @type {boolean} */ (true);

/* eslint-disable ui/supported-js -- `offersFullscreen` keeps a browser without it from asking */
export const ownWindow = {
  close: async () => window.close(),
  isFullscreen: async () => Boolean(document.fullscreenElement),
  /** @param {boolean} on */
  async setFullscreen(on) {
    if (on) await document.documentElement.requestFullscreen();
    else if (document.fullscreenElement) await document.exitFullscreen();
  },
};
/* eslint-enable ui/supported-js */

Object.assign(window, { bobing: { invoke } });
