// A phone folds the track into two lanes. These are the figures that `lanes.css` lays them out by.

import { SPACES } from './spaces.js';

/** Half the spaces, and a column for whoever has crossed the line at that end. */
const LANE_COLUMNS = SPACES / 2 + 1;
/** The two lanes share headroom for this many camels, which is enough however all seven stand. */
const ROOM = 8;

/** @param {number} space */
export function standingIn(space) {
  const column = Math.min(SPACES + 1, Math.max(0, space));
  return { '--column': column, '--lane': Math.floor(column / LANE_COLUMNS) };
}

/** @param {Wire.CamelStack[]} stacks The room is split evenly unless a stack needs more. */
export function laneRooms(stacks) {
  const [upper, lower] = [0, 1].map((lane) =>
    Math.max(
      0,
      ...stacks.filter(({ space }) => standingIn(space)['--lane'] === lane).map(({ camels }) => camels.length),
    ),
  );
  const room = Math.min(Math.max(ROOM / 2, upper), ROOM - lower);
  return { '--upper-room': room, '--lower-room': ROOM - room };
}
