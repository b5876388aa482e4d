/**
 * Runs `refresh` now and then at most so often, however many changes come.
 * @param {() => Promise<unknown>} refresh
 * @param {number} gapMs
 */
export function throttled(refresh, gapMs) {
  let [running, again] = [false, false];
  return async function request() {
    again = true;
    if (running) return;
    running = true;
    try {
      while (again) {
        again = false;
        await refresh();
        await new Promise((resolve) => setTimeout(resolve, gapMs));
      }
    } finally {
      running = false;
    }
  };
}
