// The host's settings, which can change while the projector is open.

import { api } from '../../core/commands.js';
import { language, setLanguage } from '../../core/i18n.js';
import { loadPreferences, preferences } from '../../core/preferences.js';

let isQuiet = false;
let isHostMuted = preferences.muted;

/** @param {boolean} on While the host's window plays the same throws, it makes the sounds. */
export function setQuiet(on) {
  isQuiet = on;
  preferences.muted = isHostMuted || isQuiet;
}

/** Answers whether the language has changed. */
export async function followHostSettings() {
  const [stored, chosen, shown] = [await api.preferences(), preferences.language, language()];
  preferences.language = 'system';
  await loadPreferences({ ...api, preferences: async () => stored });
  isHostMuted = stored.muted === true;
  setQuiet(isQuiet);
  if (preferences.language !== chosen) await setLanguage(preferences.language);
  return language() !== shown;
}
