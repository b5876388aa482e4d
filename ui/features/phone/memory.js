// What a phone keeps between visits. A private tab may refuse to store anything.

/** @param {string} name */
function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(name) ?? 'null');
  } catch {
    return null;
  }
}

/** @type {(name: string, value: unknown) => void} */
function keep(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // It then lasts only as long as the page.
  }
}

/** The secret that ties this phone to its seat. */
export function ownKey() {
  const stored = recall('key');
  if (/^[0-9a-f]{32}$/.test(stored)) return String(stored);
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const key = bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
  keep('key', key);
  return key;
}

/** @type {import('../../core/preferences.js').Store} The big screen makes the sounds. */
export const preferenceStore = {
  preferences: async () => ({ ...recall('preferences'), muted: true }),
  setPreferences: async (changes) => keep('preferences', { ...recall('preferences'), ...changes }),
};
