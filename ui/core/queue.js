/** Runs work one piece at a time, in order. A failure is its own caller's, and holds nothing up. */
export function createQueue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();

  /** @param {() => Promise<unknown> | void} work */
  return async function enqueue(work) {
    const done = last.then(work);
    last = done.catch(() => {});
    await done;
  };
}
