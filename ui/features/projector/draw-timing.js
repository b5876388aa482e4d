// When each winner of a lucky draw is shown. Both windows go by the time of the draw, so they need not talk.

export const WINNERS_A_PAGE = 12;
const SUSPENSE_MS = 4500;
const PAGE_MS = 11000;
/** The names of a later page run for so long before its first winner. */
const RUN_UP_MS = 1200;
const FEW = 4;

/** @param {Wire.LuckyDraw[]} log Answers each draw's winners, the oldest draw first. */
export function drawsOf(log) {
  /** @type {Map<number, Wire.LuckyDraw[]>} */
  const draws = new Map(log.map(({ drawnAt }) => [drawnAt, []]));
  for (const winner of log) draws.get(winner.drawnAt)?.push(winner);
  return [...draws.values()];
}

/** @type {(winners: Wire.LuckyDraw[], index: number) => number} In Unix milliseconds. */
export function revealedAt(winners, index) {
  const gap = winners.length <= FEW ? 1600 : 400;
  const page = Math.floor(index / WINNERS_A_PAGE);
  return winners[0].drawnAt + SUSPENSE_MS + page * PAGE_MS + (index % WINNERS_A_PAGE) * gap;
}

/** @type {(winners: Wire.LuckyDraw[], now: number) => number} After the last, the pages come round again. */
export function pageAt(winners, now) {
  const turned = Math.floor(Math.max(0, now - revealedAt(winners, 0) + RUN_UP_MS) / PAGE_MS);
  return turned % Math.ceil(winners.length / WINNERS_A_PAGE);
}
