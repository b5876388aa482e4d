// A simulation is played in slices, so that its progress can be asked and play goes on beside it.

import * as wasm from 'bobing-engine';

import { call } from './rust.js';

const SLICE_MS = 25;

/** The simulation that was last begun. */
let latest = { games: 0, isCancelled: false };

/** @type {(query: object) => Promise<Wire.Simulation>} */
async function simulate(query) {
  latest.isCancelled = true;
  const own = (latest = { games: 0, isCancelled: false });
  const run = call(() => new wasm.Simulation(JSON.stringify(query)));
  const playSlice = () => {
    const until = performance.now() + SLICE_MS;
    while (run.play_batch()) if (performance.now() > until) return true;
    return false;
  };
  for (;;) {
    const goesOn = !own.isCancelled && call(playSlice);
    /** @type {Wire.Simulation} */
    const soFar = JSON.parse(run.so_far());
    own.games = soFar.games;
    if (!goesOn) {
      run.free();
      return soFar;
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** @type {Record<string, (args: any) => unknown>} */
export const SIMULATION_COMMANDS = {
  simulate,
  simulation_progress: () => latest.games,
  cancel_simulation() {
    latest.isCancelled = true;
    return null;
  },
};
