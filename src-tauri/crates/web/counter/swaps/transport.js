// Stands in for `core/transport.js`: commands go to the element's own engine.

import { tellOf } from '../inside/trouble.js';

/** The moves. The page hears when one is refused, unless another tab's merely came first. */
const MOVES = ['new_doudizhu', 'doudizhu_act'];

/** @type {import('../engine.js').Engine} */
let engine;
/** @type {Set<Promise<unknown>>} */
const unanswered = new Set();

/** @param {typeof engine} own */
export function connect(own) {
  engine = own;
}

/** @type {(command: string, args?: object) => Promise<any>} */
export async function invoke(command, args) {
  const answer = engine.invoke(command, args);
  unanswered.add(answer);
  try {
    return await answer;
  } catch (/** @type {any} */ error) {
    if (MOVES.includes(command) && error?.code !== 'stale-revision') tellOf(error);
    throw error;
  } finally {
    unanswered.delete(answer);
  }
}

/** Waits for every answer, and for the commands that those lead to. */
export async function settled() {
  do {
    await Promise.allSettled(unanswered);
    await new Promise((resolve) => setTimeout(resolve));
  } while (unanswered.size > 0);
}

export const isInBrowser = true;
