// The hat's journey when the title is won, kept, missed or lost.

import { art, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { perform, timing } from '../../core/pace.js';
import { at, pointIn } from './flight.js';

/** In rem, as stage.css draws them. */
const [HAT_HEIGHT, COUPLET_HEIGHT] = [12.5, 17];
/** A share of the width. On a phone the bowl reaches from edge to edge. */
const COUPLET_MARGIN = 0.09;
const TRIUMPHS = ['crowned', 'took-crown', 'improved-crown'];

/** @param {Wire.Outcome} outcome The best throw there is, and it counts. */
export const isPeakOfEvening = ({ levelName, award }) => levelName === 'chajinhua' && TRIUMPHS.includes(award);

/**
 * @param {Wire.Outcome} outcome
 * @param {import('./flight.js').Places} places
 * @param {AbortSignal} skip
 * @param {boolean} [hasCouplet] Whether the peak of the evening has room for its scrolls.
 */
export function crown(outcome, places, skip, hasCouplet = true) {
  const { award, seat, toBeat, passedTo } = outcome;
  const [isPeak, isTriumph] = [isPeakOfEvening(outcome), TRIUMPHS.includes(award)];
  const duration = timing('crowning') * (isPeak ? 1.8 : isTriumph ? 1 : 0.6);
  const [stage, card] = [
    aboveResult(places.bowl, pointIn(places.bowl, 0.5, 0.06), HAT_HEIGHT),
    pointIn(places.crown, 0.2, 0.28),
  ];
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
    'lowered-crown': () => [
      at(card, { scale: 0.28 }),
      at(stage, { offset: 0.3, scale: 0.8 }),
      at(stage, { offset: 0.75, scale: 0.4, turn: 18 }),
      at(card, { scale: 0.28 }),
    ],
    'lost-crown': () => [
      at(pointIn(places.seat(seat), 0.4), { scale: 0.16 }),
      at(stage, { offset: 0.3, scale: 0.8, turn: 24 }),
      at(stage, { offset: 0.7, scale: 0.8 }),
      at(pointIn(places.seat(passedTo?.seat ?? seat), 0.4), { scale: 0.16 }),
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
    isTriumph && perform(art('rays'), rays, { duration }, skip),
    ...(isTriumph ? goldDust(places.bowl, { duration, isPeak, rising: award === 'improved-crown' }, skip) : []),
    ...(isPeak && hasCouplet ? couplet(places.bowl, duration, skip) : []),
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

/** @type {(over: Element, skip: AbortSignal) => Promise<unknown>} Gold dust and blossom, with no hat. */
export function showerGold(over, skip) {
  return Promise.all(goldDust(over, { duration: timing('crowning') * 1.8, isPeak: true, rising: false }, skip));
}

/**
 * Where a piece so many rem high hangs clear of the result, and how large. A tall pad pushes the result up the bowl.
 * @param {Element} bowl
 * @param {import('./flight.js').Point} wanted
 * @param {number} rems
 */
function aboveResult(bowl, { x, y }, rems) {
  const floor = bowl.closest('.stage')?.querySelector('.result')?.getBoundingClientRect().top ?? Infinity;
  const height = rems * parseFloat(getComputedStyle(document.documentElement).fontSize);
  const scale = Math.min(1, Math.max(0, floor) / height);
  return { x, y: Math.min(y, floor - (height * scale) / 2), scale };
}

/**
 * Two red scrolls unroll beside the bowl.
 * @param {Element} bowl
 * @param {number} duration
 * @param {AbortSignal} skip
 */
function couplet(bowl, duration, skip) {
  return ['first', 'second'].map((line, index) => {
    const { x, y } = pointIn(bowl, index ? -0.02 : 1.02, 0.42);
    const inView = Math.min(Math.max(x, COUPLET_MARGIN * innerWidth), (1 - COUPLET_MARGIN) * innerWidth);
    const { scale, ...place } = aboveResult(bowl, { x: inView, y }, COUPLET_HEIGHT);
    const frames = [
      at({ x: place.x, y: place.y * 0.6 }, { scale, opacity: 0 }),
      at(place, { scale, offset: 0.14 }),
      at(place, { scale, offset: 0.92 }),
      at(place, { scale, opacity: 0 }),
    ];
    const scroll = h(
      'div',
      'couplet',
      [...t(`table-couplet-${line}`)].map((character) => h('span', {}, character)),
    );
    return perform(scroll, frames, { duration }, skip);
  });
}
