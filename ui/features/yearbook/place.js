// Where the reader left the yearbook, so that coming back finds it the same.

/**
 * @typedef {object} Place
 * @property {string} year
 * @property {string} personId
 * @property {number} games How many the history held.
 * @property {number} scrollTop
 * @property {Map<number, number>} unfolded How many entries each unfolded year shows.
 */

/** @type {Place | null} */
let last = null;

/**
 * @param {{ year?: string, personId?: string }} asked With neither, the filters stay as they were.
 * @param {Wire.Year[]} years
 * @param {Wire.Person[]} people
 * @returns {Place} The screen keeps it up to date.
 */
export function findPlace(asked, years, people) {
  const games = years.reduce((sum, year) => sum + year.games + year.cardGames, 0);
  const { year = '', personId = '' } = asked;
  const isSame = asked.year === undefined || (last?.year === year && last.personId === personId);
  // A game that was just played or typed in must not be hidden by an old filter, or above the fold.
  if (last && isSame && games <= last.games && isOffered(last, years, people)) last.games = games;
  else last = { year, personId, games, scrollTop: 0, unfolded: new Map() };
  return last;
}

/** @type {(place: Place, years: Wire.Year[], people: Wire.Person[]) => boolean} */
function isOffered({ year, personId }, years, people) {
  const hasYear = !year || years.some((own) => String(own.year) === year);
  return hasYear && (!personId || people.some(({ id }) => id === personId));
}
