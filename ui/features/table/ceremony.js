// What happens once the dice lie still: a mooncake travels, or the title is won, kept or missed.

import { art, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { isAnimated, perform, timing } from '../../core/pace.js';
import { preferences } from '../../core/preferences.js';
import { play } from '../../widgets/sound/speaker.js';
import { SOUNDS } from '../../widgets/sound/synth.js';

/** @typedef {{ x: number, y: number }} Point */

/**
 * @typedef {object} Places
 * @property {Element} bowl
 * @property {Element} crown
 * @property {(tier: string) => Element} tier
 * @property {(seat: number) => Element} seat
 */

/** The best throw there is. */
const PEAK = 'chajinhua';

/** @param {Wire.Outcome} outcome */
function soundOf({ award, level, levelName }) {
  if (award === 'prize') return SOUNDS.prize(level ?? 1);
  if (levelName === PEAK && award !== 'below-crown') return SOUNDS.peak();
  const { nothing, soldOut, crowned, tookCrown, improvedCrown, belowCrown } = SOUNDS;
  return {
    nothing,
    'sold-out': soldOut,
    crowned,
    'took-crown': tookCrown,
    'improved-crown': improvedCrown,
    'below-crown': belowCrown,
  }[award]();
}

/**
 * @param {Wire.Outcome} outcome
 * @param {Places} places
 * @param {AbortSignal} skip
 */
export async function celebrate(outcome, places, skip) {
  play(soundOf(outcome));
  if (!isAnimated() || skip.aborted) return;
  if (outcome.award === 'prize') await carryCake(outcome, places, skip);
  else if (outcome.tier === 'zhuangyuan') await crown(outcome, places, skip);
}

/**
 * @param {Element} element
 * @param {number} [across] A share of its width.
 * @param {number} [down]
 * @returns {Point}
 */
function pointIn(element, across = 0.5, down = 0.5) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width * across, y: top + height * down };
}

/**
 * A keyframe that centres a piece on a point.
 * @param {Point} point
 * @param {{ offset?: number, scale?: number, turn?: number, opacity?: number, easing?: string }} [look]
 * @returns {Keyframe}
 */
function at({ x, y }, { scale = 1, turn = 0, opacity = 1, easing = 'ease-in-out', offset } = {}) {
  return {
    transform: `translate(${x}px, ${y}px) translate(-50%, -50%) rotate(${turn}deg) scale(${scale})`,
    opacity,
    easing,
    offset,
  };
}

/** @type {(outcome: Wire.Outcome, places: Places, skip: AbortSignal) => Promise<void>} */
async function carryCake({ tier, seat }, places, skip) {
  const frames = [
    at(pointIn(places.tier(tier ?? ''), 0.08), { scale: 0.4, easing: 'ease-in' }),
    at(pointIn(places.bowl, 0.5, 0.12), { turn: 160, easing: 'ease-out' }),
    at(pointIn(places.seat(seat), 0.86, 0.4), { scale: 0.3, turn: 360 }),
  ];
  const flight = perform(art('mooncake', 'flying-cake'), frames, { duration: timing('flight') }, skip);
  // At the quick pace the next player need not wait for it to land.
  if (preferences.pace === 'ceremonial') await flight;
}

/** @type {(outcome: Wire.Outcome, places: Places, skip: AbortSignal) => Promise<unknown>} */
function crown({ award, seat, toBeat, levelName }, places, skip) {
  const isPeak = levelName === PEAK && award !== 'below-crown';
  const duration = timing('crowning') * (isPeak ? 1.8 : award === 'below-crown' ? 0.6 : 1);
  const [stage, card] = [pointIn(places.bowl, 0.5, 0.06), pointIn(places.crown, 0.2, 0.28)];
  const hold = [at(stage, { offset: 0.32 }), at(stage, { offset: 0.84, easing: 'ease-in' })];
  const toWinner = at(pointIn(places.seat(seat), 0.4), { scale: 0.16 });

  /** @type {Record<string, () => Keyframe[]>} */
  const paths = {
    crowned: () => [
      at({ x: stage.x, y: -stage.y }, { easing: 'ease-in' }),
      at(stage, { offset: 0.16, easing: 'ease-out' }),
      at({ x: stage.x, y: stage.y * 0.82 }, { offset: 0.24, turn: -4, easing: 'ease-in' }),
      ...hold,
      toWinner,
    ],
    'took-crown': () => [
      at(pointIn(places.seat(toBeat?.seat ?? seat), 0.4), { scale: 0.16, turn: 360 }),
      at(stage, { offset: 0.24, scale: 1.15, turn: -10 }),
      ...hold,
      toWinner,
    ],
    'improved-crown': () => [
      at(card, { scale: 0.28 }),
      at(stage, { offset: 0.25, scale: 0.8 }),
      at(stage, { offset: 0.5, scale: 1.25 }),
      hold[1],
      at(card, { scale: 0.28 }),
    ],
    // The hat leans towards the challenger, wavers, and goes home.
    'below-crown': () => [
      at(card, { scale: 0.28 }),
      ...[14, -12, 9, -6].map((turn, index) => at(stage, { offset: 0.3 + 0.13 * index, scale: 0.55, turn })),
      at(card, { scale: 0.28 }),
    ],
  };
  const rays = [0.2, 0.85, 1, 0.2].map((size, index) =>
    at(stage, {
      offset: [0, 0.25, 0.86, 1][index],
      turn: index * 16,
      scale: size * (isPeak ? 1.3 : 1),
      easing: 'linear',
    }),
  );
  return Promise.all([
    award !== 'below-crown' && perform(art('rays'), rays, { duration }, skip),
    ...(award === 'below-crown'
      ? []
      : goldDust(places.bowl, { duration, isPeak, rising: award === 'improved-crown' }, skip)),
    ...(isPeak ? couplet(places.bowl, duration, skip) : []),
    perform(art('hat', 'flying-hat'), paths[award](), { duration }, skip),
  ]);
}

/**
 * @param {Element} bowl
 * @param {{ duration: number, isPeak: boolean, rising: boolean }} mood
 * @param {AbortSignal} skip
 */
function goldDust(bowl, { duration, isPeak, rising }, skip) {
  return Array.from({ length: isPeak ? 30 : 20 }, (_, index) => {
    const [across, scale, turn] = [-0.2 + 1.4 * Math.random(), 0.5 + Math.random() * 0.7, 300 * Math.random() - 150];
    const heights = rising ? [0.8, 0.55, 0.1, -0.2] : [-0.3, -0.05, 0.55, 0.9];
    const frames = heights.map((down, step) =>
      at(pointIn(bowl, across + 0.04 * Math.sin(step * 2 + index), down), {
        scale,
        turn: (turn * step) / 2,
        opacity: step % 3 ? 1 : 0,
        easing: 'linear',
      }),
    );
    const piece = isPeak && index % 2 ? art('blossom', 'dust blossom') : art('spark', 'dust');
    return perform(piece, frames, { duration: duration * 0.55, delay: duration * 0.45 * Math.random() }, skip);
  });
}

/**
 * Two red scrolls unroll beside the bowl.
 * @param {Element} bowl
 * @param {number} duration
 * @param {AbortSignal} skip
 */
function couplet(bowl, duration, skip) {
  return ['first', 'second'].map((line, index) => {
    const place = pointIn(bowl, index ? -0.02 : 1.02, 0.42);
    const frames = [
      at({ x: place.x, y: place.y * 0.6 }, { opacity: 0 }),
      at(place, { offset: 0.14 }),
      at(place, { offset: 0.92 }),
      at(place, { opacity: 0 }),
    ];
    const scroll = h(
      'div',
      'couplet',
      [...t(`table-couplet-${line}`)].map((character) => h('span', {}, character)),
    );
    return perform(scroll, frames, { duration }, skip);
  });
}
