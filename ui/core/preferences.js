// Preferences may be lost or damaged, so each stored value is checked and otherwise reset.

import { LANGUAGES } from './i18n.js';

export const PACES = ['ceremonial', 'quick', 'instant'];

export const preferences = {
  language: 'system',
  pace: 'ceremonial',
  muted: false,
  volume: 0.8,
  liveOdds: false,
  realDice: false,
  winnersOnly: false,
  tvLayout: true,
  /** Only in a browser: the history has changed since it was last saved to a file. */
  isBackupDue: false,
  /** @type {Wire.TermsDraft} */ terms: {},
};

/** @typedef {keyof typeof preferences} Name */

/** @param {unknown} value */
const isBoolean = (value) => typeof value === 'boolean';

/** @type {Record<Name, (value: any) => boolean>} */
const IS_VALID = {
  language: (value) => ['system', ...Object.keys(LANGUAGES)].includes(value),
  pace: (value) => PACES.includes(value),
  muted: isBoolean,
  liveOdds: isBoolean,
  realDice: isBoolean,
  winnersOnly: isBoolean,
  tvLayout: isBoolean,
  isBackupDue: isBoolean,
  terms: (value) => value?.constructor === Object,
  volume: (value) => typeof value === 'number' && value >= 0 && value <= 1,
};

/**
 * @typedef {object} Store
 * @property {() => Promise<Record<string, unknown>>} preferences
 * @property {(changes: Record<string, any>) => Promise<unknown>} setPreferences
 */

/** @type {Store} */
let store;

/** @param {Store} from The backend, or a phone's own memory. */
export async function loadPreferences(from) {
  store = from;
  const stored = await store.preferences().catch(() => /** @type {Record<string, unknown>} */ ({}));
  for (const [name, isValid] of Object.entries(IS_VALID)) {
    if (isValid(stored[name])) Object.assign(preferences, { [name]: stored[name] });
  }
}

/**
 * @template {Name} N
 * @param {N} name
 * @param {(typeof preferences)[N]} value
 */
export function setPreference(name, value) {
  preferences[name] = value;
  return store.setPreferences({ [name]: value });
}
