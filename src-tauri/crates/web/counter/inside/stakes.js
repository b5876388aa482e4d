// How `difficulty` meets a sheet. It names the base of every hand from the next on, until the players choose another,
// and theirs then holds until the attribute changes. The base is stored only as a hand begins, so that an undo after
// a change takes back a step of play.

/** @typedef {import('./attributes.js').Difficulty} Difficulty */

/**
 * @param {string} sheetName
 * @param {Wire.DoudizhuBases} bases
 */
export function createStakes(sheetName, bases) {
  /** @type {Difficulty | null} */
  let difficulty = null;
  /** @type {string | null} The difficulty that the players have set aside. */
  let overruled = null;
  withStorage((storage) => (overruled = storage.getItem(sheetName)));

  /** @param {string | null} which */
  function setOverruled(which) {
    overruled = which;
    withStorage((storage) => (which ? storage.setItem(sheetName, which) : storage.removeItem(sheetName)));
  }

  return {
    /** The base that the page asks for, if that holds. */
    base: () => (difficulty && !overruled ? bases[difficulty] : null),

    /** @param {Difficulty | null} wanted */
    follow(wanted) {
      difficulty = wanted;
      if (overruled && overruled !== wanted) setOverruled(null);
    },

    /** @param {number | null} base What the players have chosen; null leaves it to the page again. */
    choose: (base) => setOverruled(difficulty && base !== null && base !== bases[difficulty] ? difficulty : null),
  };
}

/** @param {(storage: Storage) => unknown} work */
function withStorage(work) {
  try {
    work(localStorage);
  } catch {
    // Storage is blocked or full, which the element says already.
  }
}
