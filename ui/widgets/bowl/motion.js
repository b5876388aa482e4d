// Recorded throws, turned and renumbered to end on the stored faces. No DOM here.
// The unit is a die's edge; x is right, y is towards the viewer, z is up.

import { assetUrl } from '../../core/assets.js';

/** @typedef {[number, number, number]} Vector */
/** @typedef {{ position: Vector, axes: Vector[] }} Pose */
/** @typedef {{ dice: number[][], impacts: [time: number, strength: number, ofDice: number][] }} Recording */

const FRAME_MS = 1000 / 30;
const NUMBERS_PER_FRAME = 7;

/** @type {Recording[] | undefined} */
let recordings;

/** @returns {Promise<Recording[]>} */
export async function loadRecordings() {
  return (recordings ??= await (await fetch(assetUrl('widgets/bowl/throws.json'))).json());
}

/** @typedef {ReturnType<typeof planThrow>} Plan */

/**
 * @param {Recording} recording
 * @param {number[]} faces What must be on top at rest.
 * @param {() => number} random
 */
export function planThrow(recording, faces, random) {
  const angle = random() * 2 * Math.PI;
  const [sin, cos, mirror] = [Math.sin(angle), Math.cos(angle), random() < 0.5 ? -1 : 1];
  /** @type {(vector: Vector) => Vector} */
  const turn = ([x, y, z]) => [mirror * x * cos - y * sin, mirror * x * sin + y * cos, z];

  const dice = recording.dice.map((track) => {
    /** @type {(time: number) => Pose} */
    const poseAt = (time) => {
      const { position, axes } = interpolate(track, time);
      return { position: turn(position), axes: axes.map(turn) };
    };
    return { poseAt, restsAt: (track.length / NUMBERS_PER_FRAME - 1) * FRAME_MS };
  });
  // The faces read from left to right in the order thrown.
  dice.sort((a, b) => a.poseAt(Infinity).position[0] - b.poseAt(Infinity).position[0]);
  return {
    dice: dice.map((die, index) => ({ ...die, numbering: numberFaces(die.poseAt(Infinity), faces[index], random) })),
    impacts: recording.impacts,
    duration: Math.max(...dice.map((die) => die.restsAt)),
  };
}

/**
 * The face on the positive end of each axis. The other end has 7 minus that.
 * @param {Pose} rest
 * @param {number} top
 * @param {() => number} random
 */
function numberFaces({ axes }, top, random) {
  const others = [1, 2, 3]
    .filter((face) => face !== top && face !== 7 - top)
    .map((face) => (random() < 0.5 ? face : 7 - face));
  if (random() < 0.5) others.reverse();
  const upright = axes.findIndex(([, , z]) => Math.abs(z) > 0.9);
  others.splice(upright, 0, axes[upright][2] > 0 ? top : 7 - top);
  return others;
}

/**
 * @param {number[]} track
 * @param {number} time
 * @returns {Pose}
 */
function interpolate(track, time) {
  const last = track.length / NUMBERS_PER_FRAME - 1;
  const frame = Math.min(time / FRAME_MS, last);
  const [from, to] = [Math.floor(frame), Math.ceil(frame)].map((index) =>
    track.slice(index * NUMBERS_PER_FRAME, (index + 1) * NUMBERS_PER_FRAME),
  );
  // A quaternion and its negative are one rotation; blend towards the nearer.
  const sign = Math.sign([3, 4, 5, 6].reduce((dot, index) => dot + from[index] * to[index], 0));
  const share = frame % 1;
  const [px, py, pz, ...quaternion] = from.map(
    (value, index) => (value * (1 - share) + to[index] * share * (index < 3 ? 1 : sign)) / 1000,
  );
  const length = Math.hypot(...quaternion);
  const [x, y, z, w] = quaternion.map((value) => value / length);
  return {
    position: [px, py, pz],
    axes: [
      [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)],
      [2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)],
      [2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)],
    ],
  };
}
