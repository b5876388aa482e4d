import { api } from './core/api.js';
import { setLanguage } from './core/i18n.js';
import { listenForKeys } from './core/keys.js';
import { showError } from './core/notice.js';
import { loadPreferences, onPreference, preferences } from './core/preferences.js';
import { reopen, startRouter } from './core/router.js';

/** Each folder in `screens/` has a module, a stylesheet and a message file of its own name. */
const SCREENS = {
  setup: () => import('./screens/setup/setup.js'),
  table: () => import('./screens/table/table.js'),
  game: () => import('./screens/game/game.js'),
  trouble: () => import('./screens/trouble/trouble.js'),
};

/** A reload keeps its screen; a fresh start goes back to the unfinished game. */
async function firstPlace() {
  if (location.hash) return location.hash.slice(2);
  const game = await api.gameToResume().catch(() => null);
  return game ? `table/${game.id}` : 'setup';
}

addEventListener('error', (event) => showError(event.error));
addEventListener('unhandledrejection', (event) => showError(event.reason));
addEventListener('contextmenu', (event) => {
  if (!(event.target instanceof Element && event.target.matches('input, textarea'))) event.preventDefault();
});
listenForKeys();

const [place] = await Promise.all([firstPlace(), loadPreferences().then(() => setLanguage(preferences.language))]);
onPreference('language', () => setLanguage(preferences.language).then(reopen));
startRouter(SCREENS, place);
