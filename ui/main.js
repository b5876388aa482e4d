import { api, onChange } from './core/api.js';
import { setLanguage, t } from './core/i18n.js';
import { listenForKeys } from './core/keys.js';
import { showNotice } from './core/notice.js';
import { loadPreferences, preferences, setPreference } from './core/preferences.js';
import { preload, reportTrouble, startRouter } from './core/router.js';

/** Each folder in `screens/` has a module, a stylesheet and a message file of its own name. */
const SCREENS = {
  setup: () => import('./screens/setup/setup.js'),
  table: () => import('./screens/table/table.js'),
  game: () => import('./screens/game/game.js'),
  yearbook: () => import('./screens/yearbook/yearbook.js'),
  past: () => import('./screens/past/past.js'),
  people: () => import('./screens/people/people.js'),
  person: () => import('./screens/person/person.js'),
  odds: () => import('./screens/odds/odds.js'),
  banquets: () => import('./screens/banquets/banquets.js'),
  roster: () => import('./screens/roster/roster.js'),
  banquet: () => import('./screens/banquet/banquet.js'),
  projector: () => import('./screens/projector/projector.js'),
  shelf: () => import('./screens/shelf/shelf.js'),
  camel: () => import('./screens/camel/camel.js'),
  doudizhu: () => import('./screens/doudizhu/doudizhu.js'),
  'twenty-four': () => import('./screens/twenty-four/twenty-four.js'),
  trouble: () => import('./screens/trouble/trouble.js'),
};

/** The whole history is read for damage once the start is out of the way. */
const CHECK_AFTER_MS = 1500;

/** Play goes back to the unfinished game; a reload of any other screen stays where it is. */
async function firstPlace() {
  const place = location.hash.slice(2) || 'setup';
  if (!/^(setup$|table\/)/.test(place)) return place;
  const [game, cards] = await Promise.all([api.gameToResume(), api.cardGameToResume()]).catch(() => [null, null]);
  if (cards && place === 'setup') return `${cards.kind}/${cards.id}`;
  return game ? `table/${game.id}` : place;
}

/** @returns {import('./core/keys.js').Binding[]} */
function keysEverywhere() {
  /** @param {boolean} [wanted] */
  const fullscreen = async (wanted) => (await import('./core/fullscreen.js')).setFullscreen(wanted);
  const toggleSound = () => {
    showNotice(preferences.muted ? t('sound-on') : t('sound-off'));
    return setPreference('muted', !preferences.muted);
  };
  return [
    { keys: ['F11'], run: () => fullscreen(), help: t('fullscreen') },
    { keys: ['Escape'], run: () => fullscreen(false) },
    // The page still runs behind a blank window, so a key can reach it.
    { keys: ['Mod+F8'], run: () => api.setSafeGraphics(true), help: t('keys-safe-graphics') },
    { keys: ['m'], run: toggleSound, help: t('keys-mute') },
    {
      keys: ['?', '？', 'F1'],
      run: async () => (await import('./parts/key-list.js')).openKeyList(),
      help: t('keys-title'),
    },
  ];
}

addEventListener('error', (event) => reportTrouble(event.error));
addEventListener('unhandledrejection', (event) => reportTrouble(event.reason));
addEventListener('contextmenu', (event) => {
  if (!(event.target instanceof Element && event.target.matches('input, textarea'))) event.preventDefault();
});
listenForKeys(keysEverywhere);

// The front door loads while the backend is asked where to start.
preload('setup', SCREENS.setup);
const [place] = await Promise.all([firstPlace(), loadPreferences(api).then(() => setLanguage(preferences.language))]);
await startRouter(SCREENS, place);

onChange(({ backupFailure }) => backupFailure && reportTrouble(backupFailure, 'backup-failed'));
setTimeout(() => api.checkHistory().catch((error) => error.code === 'damaged' && reportTrouble(error)), CHECK_AFTER_MS);
