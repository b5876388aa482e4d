// How a game has moved on, for screens that follow it.

/** @type {(before: Wire.Game, now: Wire.Game) => number} 0 if anything but throws came between. */
export function throwsBetween(before, now) {
  const thrown = now.rolls - before.rolls;
  return now.revision - before.revision === thrown ? thrown : 0;
}
