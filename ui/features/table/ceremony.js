// What happens once the dice lie still: a sound, and mooncakes or the hat on their way.

import { art } from '../../core/dom.js';
import { isAnimated, perform, timing } from '../../core/pace.js';
import { preferences } from '../../core/preferences.js';
import { play } from '../../widgets/sound/speaker.js';
import { SOUNDS } from '../../widgets/sound/synth.js';
import { decidesContest, TIERS } from '../results/index.js';
import { crown, isPeakOfEvening } from './crowning.js';
import { at, pointIn } from './flight.js';

/** @typedef {import('./flight.js').Places} Places */

/** A share of one flight, between the mooncakes of one throw. */
const STAGGER = 0.3;

/** @type {(outcome: Wire.Outcome) => Wire.Tier[]} Its own first, then those that a custom adds. */
export function tiersWon({ award, tier, extra }) {
  return [...TIERS.filter((own) => award === 'prize' && own === tier), ...TIERS.filter((own) => extra[own] > 0)];
}

/** @type {(game: Wire.Game, outcome: Wire.Outcome) => import('../../widgets/sound/synth.js').Sound} */
function soundOf({ tiers }, outcome) {
  const [won] = tiersWon(outcome);
  if (isPeakOfEvening(outcome)) return SOUNDS.peak();
  if (won && outcome.tier !== 'zhuangyuan') return SOUNDS.prize(tiers.length - tiers.indexOf(won));
  /** @type {Record<string, () => import('../../widgets/sound/synth.js').Sound>} */
  const sounds = {
    nothing: SOUNDS.nothing,
    'sold-out': SOUNDS.soldOut,
    crowned: SOUNDS.crowned,
    'took-crown': SOUNDS.tookCrown,
    'improved-crown': SOUNDS.improvedCrown,
    'below-crown': SOUNDS.belowCrown,
    'lowered-crown': SOUNDS.belowCrown,
    'lost-crown': SOUNDS.lostCrown,
  };
  return sounds[outcome.award]();
}

/** @type {(game: Wire.Game, outcome: Wire.Outcome) => Wire.Outcome} A contest won on points ends like any other. */
function asCrowning({ zhuangyuan }, outcome) {
  const { seat, levelName } = zhuangyuan ?? outcome;
  return { ...outcome, award: 'crowned', tier: 'zhuangyuan', seat, levelName };
}

/**
 * @param {Wire.Game} game
 * @param {Wire.Outcome} thrown
 * @param {Places} places
 * @param {AbortSignal} skip
 */
export async function celebrate(game, thrown, places, skip) {
  const outcome = decidesContest(game, thrown) ? asCrowning(game, thrown) : thrown;
  play(soundOf(game, outcome));
  if (!isAnimated() || skip.aborted) return;
  if (outcome.tier === 'zhuangyuan') await crown(outcome, places, skip);
  await carryCakes(outcome, places, skip);
}

/**
 * The same crowning away from a table, as on the projector.
 * @param {{ isPeak: boolean, hasCouplet?: boolean, over: Element, onto: Element }} how
 *   The hat hangs `over` one element, then lands `onto` the other.
 * @param {AbortSignal} skip
 */
export async function crownOnStage({ isPeak, hasCouplet, over, onto }, skip) {
  play(isPeak ? SOUNDS.peak() : SOUNDS.crowned());
  const outcome = /** @type {Wire.Outcome} */ ({ award: 'crowned', seat: 0, levelName: isPeak ? 'chajinhua' : null });
  if (isAnimated())
    await crown(outcome, { bowl: over, crown: onto, tier: () => onto, seat: () => onto }, skip, hasCouplet);
}

/** @type {(outcome: Wire.Outcome, places: Places, skip: AbortSignal) => Promise<void>} */
async function carryCakes(outcome, places, skip) {
  const duration = timing('flight');
  const flights = tiersWon(outcome).map((tier, index) => {
    const frames = [
      at(pointIn(places.tier(tier), 0.08), { scale: 0.4, easing: 'ease-in' }),
      at(pointIn(places.bowl, 0.5, 0.12), { turn: 160, easing: 'ease-out' }),
      at(pointIn(places.seat(outcome.seat), 0.86, 0.4), { scale: 0.3, turn: 360 }),
    ];
    return perform(art('mooncake', 'flying-cake'), frames, { duration, delay: index * STAGGER * duration }, skip);
  });
  // At the quick pace the next player need not wait for them to land.
  if (preferences.pace === 'ceremonial') await Promise.all(flights);
}
