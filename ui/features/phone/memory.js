// What a phone keeps between visits. A private tab may refuse to store anything.

/** @type {Map<string, string>} What the browser refused, which lasts only as long as the page. */
const unkept = new Map();

/** @param {string} name */
function recall(name) {
  try {
    return JSON.parse(unkept.get(name) ?? localStorage.getItem(name) ?? 'null');
  } catch {
    return null;
  }
}

/** @type {(name: string, value: unknown) => boolean} Answers whether it will outlast the page. */
function keep(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
    unkept.delete(name);
  } catch {
    unkept.set(name, JSON.stringify(value));
  }
  return !unkept.has(name);
}

function randomKey() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

export const memory = { recall, keep, randomKey };

/** The secret that ties this phone to its seat. */
export function ownKey() {
  const stored = recall('key');
  const key = /^[0-9a-f]{32}$/.test(stored) ? String(stored) : randomKey();
  keep('key', key);
  return key;
}

/** @type {import('../../core/preferences.js').Store} The big screen makes the sounds. */
export const preferenceStore = {
  preferences: async () => ({ ...recall('preferences'), muted: true }),
  setPreferences: async (changes) => void keep('preferences', { ...recall('preferences'), ...changes }),
};
