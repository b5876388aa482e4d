// The queue through which every game's moves go: one at a time, in order, and caught up with others' in between.

/** @typedef {(skip: AbortSignal) => Promise<unknown> | void} Move `skip` asks it to cut any animation short. */

/** @param {{ id: string, revision: number }} game The position that a move is meant for. */
export const at = (game) => ({ gameId: game.id, revision: game.revision });

/**
 * @param {{ catchUp?: Move, onIdle?: () => void }} [screen] `catchUp` reads what has happened elsewhere.
 */
export function createMoveQueue({ catchUp = () => {}, onIdle = () => {} } = {}) {
  /** @type {{ move: Move, isDependent: boolean, resolve: () => void, reject: (error: unknown) => void }[]} */
  let waiting = [];
  /** @type {AbortController | null} */
  let running = null;
  let isBehind = false;

  function dropDependent() {
    for (const { isDependent, resolve } of waiting) if (isDependent) resolve();
    waiting = waiting.filter(({ isDependent }) => !isDependent);
  }

  /** @param {AbortSignal} skip */
  async function runNext(skip) {
    const next = waiting.shift();
    if (!next) {
      isBehind = false;
      return catchUp(skip);
    }
    try {
      await next.move(skip);
      next.resolve();
    } catch (error) {
      dropDependent();
      isBehind = true;
      next.reject(error);
    }
  }

  async function drain() {
    if (waiting.length === 0 && !isBehind) {
      running = null;
      return onIdle();
    }
    running = new AbortController();
    if (waiting.length > 1) running.abort();
    try {
      await runNext(running.signal);
    } finally {
      drain();
    }
  }

  return {
    isBusy: () => running !== null,
    hurry: () => running?.abort(),

    /**
     * @param {Move} move
     * @param {{ isDependent?: boolean }} [options] A dependent move is dropped if one before it is refused.
     * @returns {Promise<void>}
     */
    submit(move, { isDependent = false } = {}) {
      return new Promise((resolve, reject) => {
        waiting.push({ move, isDependent, resolve, reject });
        if (running) running.abort();
        else drain();
      });
    },

    /** Catches up once the waiting moves are through, however often it is asked meanwhile. */
    refresh() {
      isBehind = true;
      if (!running) drain();
    },

    close() {
      dropDependent();
      running?.abort();
    },
  };
}
