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
  /** The difficulty that the players have set aside, if any. */
  const overruled = createNote(sheetName);

  return {
    /** The base that the page asks for, if that holds. */
    base: () => (difficulty && overruled.read() !== difficulty ? bases[difficulty] : null),

    /** @param {Difficulty | null} wanted */
    follow(wanted) {
      difficulty = wanted;
      if (overruled.read() !== wanted) overruled.write(null);
    },

    /** @param {number | null} base What the players have chosen; null leaves it to the page again. */
    choose: (base) => overruled.write(difficulty && base !== null && base !== bases[difficulty] ? difficulty : null),
  };
}

/** @param {string} key A word that every tab shares or, where storage is blocked or full, this one remembers. */
function createNote(key) {
  /** @type {string | null | undefined} */
  let unstored;
  return {
    read() {
      try {
        return unstored === undefined ? localStorage.getItem(key) : unstored;
      } catch {
        return null;
      }
    },
    /** @param {string | null} word */
    write(word) {
      try {
        if (word) localStorage.setItem(key, word);
        else localStorage.removeItem(key);
        unstored = undefined;
      } catch {
        unstored = word;
      }
    },
  };
}
