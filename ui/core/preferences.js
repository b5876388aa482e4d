// Preferences may be lost or damaged, so each stored value is checked and otherwise reset.

import { api } from './api.js';
import { LANGUAGES } from './i18n.js';

export const preferences = { language: 'system' };

/** @typedef {keyof typeof preferences} Name */

/** @type {Record<Name, (value: any) => boolean>} */
const IS_VALID = {
  language: (value) => Object.keys(LANGUAGES).includes(value),
};

const changes = new EventTarget();

export async function loadPreferences() {
  const stored = await api.preferences().catch(() => /** @type {Record<string, unknown>} */ ({}));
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
  changes.dispatchEvent(new Event(name));
  return api.setPreferences({ [name]: value });
}

/**
 * @param {Name} name
 * @param {() => void} listener
 */
export function onPreference(name, listener) {
  changes.addEventListener(name, listener);
}
