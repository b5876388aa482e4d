// Full screen, which also keeps the display awake while a game is on it, and gives the table its TV layout.

import { api } from './commands.js';
import { preferences, setPreference } from './preferences.js';
import { ownWindow } from './transport.js';

let showingGame = false;

/** @param {boolean} isFullscreen */
async function suit(isFullscreen) {
  document.documentElement.toggleAttribute('data-tv', isFullscreen && preferences.tvLayout);
  await api.keepAwake({ on: showingGame && isFullscreen });
}

const suitWindow = async () => suit(await ownWindow.isFullscreen());

/** @param {boolean} [wanted] The opposite of now, if left out. */
export async function setFullscreen(wanted) {
  const on = wanted ?? !(await ownWindow.isFullscreen());
  await ownWindow.setFullscreen(on);
  await suit(on);
}

/** @param {boolean} wanted Whether full screen brings the TV layout. */
export function setTvLayout(wanted) {
  return setPreference('tvLayout', wanted).then(suitWindow);
}

export async function toggleTvLayout() {
  const isShowing = document.documentElement.hasAttribute('data-tv');
  if (!isShowing && !preferences.tvLayout) await setPreference('tvLayout', true);
  await setFullscreen(!isShowing);
}

/** @param {boolean} showing */
export function setShowingGame(showing) {
  showingGame = showing;
  return suitWindow();
}

// The system has its own ways in and out of full screen.
let settling = 0;
addEventListener('resize', () => {
  clearTimeout(settling);
  settling = setTimeout(suitWindow, 500);
});
