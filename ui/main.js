import { api } from './core/commands.js';
import { loadStylesheet, painted } from './core/dom.js';
import { setLanguage, t } from './core/i18n.js';
import { listenForKeys } from './core/keys.js';
import { showNotice } from './core/notice.js';
import { isTouch, watchPointer } from './core/pointer.js';
import { loadPreferences, preferences, setPreference } from './core/preferences.js';
import { reportTrouble, startRouter } from './core/router.js';
import { isMac, offersFullscreen, offersSafeGraphics } from './core/system.js';
import { isInBrowser } from './core/transport.js';
import { SIDE_GAMES } from './features/shelf/index.js';
import { askBeforeClosing } from './features/shell/index.js';
import { watchHistory } from './features/trouble/index.js';
import { mayLeave } from './widgets/dialog.js';
import { hasUnsavedInput } from './widgets/form.js';

/** Each screen's feature. A screen has a module, a stylesheet and a message file of its own name. */
const FEATURE_OF = {
  setup: 'setup',
  table: 'table',
  game: 'game',
  correct: 'game',
  yearbook: 'yearbook',
  past: 'yearbook',
  people: 'people',
  person: 'people',
  odds: 'odds',
  banquets: 'banquet',
  banquet: 'banquet',
  roster: 'roster',
  projector: 'projector',
  shelf: 'shelf',
  trouble: 'trouble',
  backups: 'trouble',
  ...(isInBrowser && { 'needs-desktop': 'browser' }),
  ...Object.fromEntries(Object.keys(SIDE_GAMES).map((name) => [name, name])),
};

/** @type {(feature: string, name: string) => Promise<import('./core/router.js').ScreenModule>} */
async function loadScreen(feature, name) {
  const styles = loadStylesheet(`features/${feature}/${name}.css`);
  const [module] = await Promise.all([import(`./features/${feature}/${name}.js`), styles]);
  return module;
}

const SCREENS = Object.fromEntries(
  Object.entries(FEATURE_OF).map(([name, feature]) => [name, () => loadScreen(feature, name)]),
);

/** Play goes back to the unfinished game; a reload of any other screen stays where it is. */
async function firstPlace() {
  const place = location.hash.slice(2) || 'setup';
  if (!/^(setup$|table\/)/.test(place)) return place;
  // Each tab may have a game of its own, and a reload is no reason to leave the front door.
  if (isInBrowser && (place !== 'setup' || history.state !== null)) return place;
  const game = await api.toResume().catch(() => null);
  if (game?.kind === 'bobing') return `table/${game.id}`;
  return game && place === 'setup' ? `${game.kind}/${game.id}` : place;
}

/** @returns {import('./core/keys.js').Binding[]} */
function keysEverywhere() {
  /** @param {boolean} [wanted] */
  const fullscreen = async (wanted) => (await import('./core/fullscreen.js')).setFullscreen(wanted);
  const toggleSound = () => {
    showNotice(preferences.muted ? t('sound-on') : t('sound-off'));
    return setPreference('muted', !preferences.muted);
  };
  // The page still runs behind a blank window, so a key can reach it.
  const safeGraphics = {
    keys: ['Mod+F8'],
    run: () => api.setSafeGraphics({ on: true }),
    help: t('keys-safe-graphics'),
  };
  return [
    // macOS keeps F11 for itself, and its View menu has the key that people know there.
    ...(offersFullscreen()
      ? [{ keys: ['F11'], caption: isMac() ? '⌃⌘F' : undefined, run: () => fullscreen(), help: t('fullscreen') }]
      : []),
    { keys: ['Escape'], run: () => fullscreen(false) },
    ...(offersSafeGraphics() ? [safeGraphics] : []),
    ...(isInBrowser ? [{ keys: ['Mod+p'], run: () => showNotice(t('print-from-preview')) }] : []),
    { keys: ['m'], run: toggleSound, help: t('keys-mute') },
    {
      keys: ['?', '？', 'F1'],
      run: async () => (await import('./widgets/key-list.js')).openKeyList(),
      help: t('keys-title'),
    },
  ];
}

async function start() {
  addEventListener('error', (event) => event.error && reportTrouble(event.error));
  addEventListener('unhandledrejection', (event) => reportTrouble(event.reason));
  addEventListener('contextmenu', (event) => {
    const isInField = event.target instanceof Element && event.target.matches('input, textarea');
    if (!isInBrowser && !isInField) event.preventDefault();
  });
  listenForKeys(keysEverywhere);
  watchPointer({ quickTaps: true });
  if (isInBrowser) await (await import('./features/browser/start.js')).suitBrowser();

  // The front door loads while the backend is asked where to start.
  SCREENS.setup();
  const [place] = await Promise.all([firstPlace(), loadPreferences(api).then(() => setLanguage(preferences.language))]);
  await startRouter(SCREENS, place, { exists: hasUnsavedInput, mayBeLost: mayLeave });
  painted().then(() => document.body.classList.remove('starting'));

  askBeforeClosing();
  watchHistory();
  // A phone lets sound start only during a touch, and a move is heard later, once it has been stored.
  if (isTouch()) addEventListener('touchend', (await import('./widgets/sound/speaker.js')).wake);
}

/** Settles once the first screen shows. */
export const started = document.querySelector('.too-old') ? new Promise(() => {}) : start();
