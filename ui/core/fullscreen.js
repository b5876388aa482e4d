// Full screen, which gives the table its TV layout, and staying awake while a game is on the screen.

import { api } from './commands.js';
import { preferences, setPreference } from './preferences.js';
import { offersTvLayout } from './system.js';
import { ownWindow } from './transport.js';

/** The host runs commands side by side, so each wish waits for the one before. */
let lastWish = Promise.resolve(null);

/** @param {boolean} isFullscreen */
function suit(isFullscreen) {
  const isUprightTablet = matchMedia('(pointer: coarse) and (orientation: portrait)').matches;
  const isTv = isFullscreen && preferences.tvLayout && offersTvLayout() && !isUprightTablet;
  document.documentElement.toggleAttribute('data-tv', isTv);
}

const suitWindow = async () => suit(await ownWindow.isFullscreen());

/** @param {boolean} [wanted] The opposite of now, if left out. */
export async function setFullscreen(wanted) {
  const on = wanted ?? !(await ownWindow.isFullscreen());
  await ownWindow.setFullscreen(on);
  suit(on);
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

/** @param {boolean} showing Whether a game that is still in play is on the screen. */
export function setShowingGame(showing) {
  const wish = () => api.keepAwake({ on: showing });
  lastWish = lastWish.then(wish, wish);
  return Promise.all([lastWish, suitWindow()]);
}

// The system has its own ways in and out of full screen.
let settling = 0;
addEventListener('resize', () => {
  clearTimeout(settling);
  settling = setTimeout(suitWindow, 500);
});
addEventListener('fullscreenchange', suitWindow);
