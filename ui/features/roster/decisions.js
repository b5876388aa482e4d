// What the user has made of each line of a reading. The backend says what taking or splitting a line gives.

/**
 * @typedef {object} Decision
 * @property {Wire.RosterLine} line
 * @property {string} key Finds the same line in the next reading.
 * @property {Wire.Guest[]} people While the doubt is open, those who would be taken in.
 * @property {boolean} isOpen
 * @property {boolean} isChanged
 */

/** @param {Wire.Guest[]} people */
const copied = (people) => people.map((guest) => ({ ...guest }));

/** @param {Wire.RosterLine} line */
const likeliest = ({ people, offer }) => copied(people.length === 0 && offer ? [offer] : people);

/** @param {Wire.RosterLine} line */
const asRead = (line) => ({
  people: line.doubt ? likeliest(line) : copied(line.people),
  isOpen: line.doubt !== null,
  isChanged: false,
});

/**
 * A line that reads as it did before keeps its decision, so a list can be pasted again when it has grown.
 * @param {Wire.RosterLine[]} lines
 * @param {Decision[]} earlier
 * @returns {Decision[]}
 */
export function decisionsFor(lines, earlier) {
  const made = new Map(earlier.filter(({ isChanged }) => isChanged).map((decision) => [decision.key, decision]));
  /** @type {Map<string, number>} */
  const times = new Map();
  return lines.map((line) => {
    const reading = JSON.stringify([line.source, line.people, line.doubt]);
    times.set(reading, (times.get(reading) ?? 0) + 1);
    const key = `${times.get(reading)}${reading}`;
    return { ...(made.get(key) ?? asRead(line)), line, key };
  });
}

/** @type {(decision: Decision, people: Wire.Guest[]) => void} */
function settle(decision, people) {
  Object.assign(decision, { people, isOpen: false, isChanged: true });
}

/** @param {Decision} decision */
export function take(decision) {
  settle(decision, decision.isOpen ? decision.people : likeliest(decision.line));
}

/** @param {Decision} decision */
export function split(decision) {
  settle(decision, copied(decision.line.split));
}

/**
 * @param {Decision} decision
 * @param {Wire.Guest} [guest] Only this one of its people.
 */
export function leaveOut(decision, guest) {
  settle(decision, guest ? decision.people.filter((other) => other !== guest) : []);
}

/** @param {Decision} decision */
export function undo(decision) {
  Object.assign(decision, asRead(decision.line));
}

/** @param {Decision} decision Whether it still waits for an answer, or for a name. */
export const isWaiting = ({ isOpen, people }) => isOpen || people.some(({ name }) => !name.trim());

/** @param {Decision} decision */
export const isSetAside = ({ people, line }) => people.length === 0 && line.source.some(([, use]) => use !== 'heading');
