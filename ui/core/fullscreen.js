// Full screen, which also keeps the display awake while a game is on it.

import { api } from './commands.js';
import { ownWindow } from './transport.js';

let showingGame = false;

async function updateWakefulness() {
  await api.keepAwake({ on: showingGame && (await ownWindow.isFullscreen()) });
}

/** @param {boolean} [wanted] The opposite of now, if left out. */
export async function setFullscreen(wanted) {
  const on = wanted ?? !(await ownWindow.isFullscreen());
  await ownWindow.setFullscreen(on);
  await api.keepAwake({ on: showingGame && on });
}

/** @param {boolean} showing */
export function setShowingGame(showing) {
  showingGame = showing;
  return updateWakefulness();
}

// The system has its own ways in and out of full screen.
let settling = 0;
addEventListener('resize', () => {
  clearTimeout(settling);
  settling = setTimeout(updateWakefulness, 500);
});
