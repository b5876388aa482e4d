// Preferences in localStorage, each under a key of its own so that two tabs do not overwrite each other's.

const PREFIX = 'bobing.preference.';

/** @type {Record<string, unknown>} What storage refused lasts as long as the page. */
const unstored = {};

/** @returns {Record<string, unknown>} */
export function readPreferences() {
  const keys = unlessRefused(() => Object.keys(localStorage)) ?? [];
  const stored = keys
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => [key.slice(PREFIX.length), unlessRefused(() => JSON.parse(localStorage[key]))]);
  return { ...Object.fromEntries(stored), ...unstored };
}

/** @param {Record<string, unknown>} changes */
export function writePreferences(changes) {
  for (const [name, value] of Object.entries(changes)) {
    unstored[name] = value;
    unlessRefused(() => {
      localStorage.setItem(PREFIX + name, JSON.stringify(value));
      delete unstored[name];
    });
  }
}

/**
 * @param {(preferences: Record<string, unknown>) => void} handler
 * @returns A way to stop listening.
 */
export function onPreferencesElsewhere(handler) {
  /** @param {StorageEvent} event */
  const hear = ({ key }) => key?.startsWith(PREFIX) && handler(readPreferences());
  addEventListener('storage', hear);
  return () => removeEventListener('storage', hear);
}

/**
 * Storage may be blocked, full or damaged, and preferences may be lost.
 * @template T
 * @param {() => T} use
 */
function unlessRefused(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
