// Keeps the display on during a game, where the browser allows it.

/* eslint-disable ui/supported-js -- before Safari 16.4 there is no lock, and the display sleeps as usual */

/** A game that was left on the screen must not cost a night's battery. */
const PARTY_IS_OVER_MS = 3 * 60 * 60 * 1000;

let isWanted = false;
let idleTimer = 0;
/** @type {Promise<WakeLockSentinel | undefined>} Each request waits for the one before, so only one lock is held. */
let lock = Promise.resolve(undefined);

/** @param {boolean} on */
export function keepAwake(on) {
  isWanted = on;
  noteActivity();
}

/** A browser drops the lock of a hidden page, and may refuse one, so every move asks again. */
export function noteActivity() {
  clearTimeout(idleTimer);
  if (isWanted) idleTimer = setTimeout(hold, PARTY_IS_OVER_MS, false);
  hold(isWanted);
}

/** @param {boolean} on */
function hold(on) {
  lock = lock
    .then(async (held) => {
      if (!on) return void (await held?.release());
      return held && !held.released ? held : navigator.wakeLock?.request('screen');
    })
    .catch(() => undefined);
}

document.addEventListener('visibilitychange', noteActivity);
