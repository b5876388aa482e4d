// Plays sounds if it can. Without an audio device its promises never settle, so none is awaited.

import { preferences } from '../../core/preferences.js';
import { createOutput } from './synth.js';

/** A running context costs CPU even in silence. */
const REST_AFTER_MS = 6000;
/** A sound that could not start by then would no longer match the screen. */
const STALE_MS = 250;

/** @type {{ context: AudioContext, out: GainNode } | null | undefined} Null once it has failed. */
let audio;
/** @type {{ sound: import('./synth.js').Sound, since: number } | null} */
let waiting = null;
let restTimer = 0;

function connect() {
  try {
    const context = new AudioContext();
    context.addEventListener('statechange', () => {
      if (context.state === 'running' && waiting && performance.now() - waiting.since < STALE_MS) play(waiting.sound);
      waiting = null;
    });
    return { context, out: createOutput(context) };
  } catch {
    return null;
  }
}

/** Gets the device ready, as a sound is about to be needed. */
export function wake() {
  if (preferences.muted) return;
  if (audio === undefined) audio = connect();
  if (audio?.context.state === 'suspended') audio.context.resume().catch(() => (audio = null));
  clearTimeout(restTimer);
  restTimer = setTimeout(() => audio?.context.suspend().catch(() => (audio = null)), REST_AFTER_MS);
}

/** @param {import('./synth.js').Sound} sound */
export function play(sound) {
  wake();
  if (preferences.muted || !audio) return;
  audio.out.gain.value = preferences.volume ** 2;
  if (audio.context.state === 'running') sound(audio.out, audio.context.currentTime);
  else waiting = { sound, since: performance.now() };
}
