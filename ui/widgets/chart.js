// Line charts in SVG. Lines are named at their ends, so colour is never the only signal.

import { fill, set, svg } from '../core/dom.js';
import { drawToFit } from './chart-width.js';
import { shorten } from './names.js';

/**
 * @typedef {object} Series
 * @property {[number, number][]} points
 * @property {string} [name]
 * @property {'line' | 'steps' | 'area' | 'dots'} [shape]
 */

/**
 * @typedef {object} Axis
 * @property {string} [title]
 * @property {(value: number) => string} [format]
 * @property {boolean} [whole] Ticks are whole numbers.
 */

const COLOURS = 6;
const LABEL_HEIGHT = 17;

/** The room around the plot, and how many letters of a name fit at its right. */
const ROOMY = { left: 50, names: 140, leader: 14, letters: 17 };
const TIGHT = { left: 42, names: 100, leader: 6, letters: 13 };
const TIGHT_BELOW = 420;

/**
 * Round values that span `low` to `high`.
 * @param {number} low
 * @param {number} high
 * @param {Axis} axis
 */
function ticks(low, high, { whole }) {
  const rough = (high - low || 1) / 6;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = Math.max(whole ? 1 : 0, unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10));
  const [first, last] = [Math.floor(low / step + 1e-9), Math.ceil(high / step - 1e-9)];
  return Array.from({ length: Math.max(last - first, 1) + 1 }, (_, index) =>
    Number(((first + index) * step).toPrecision(10)),
  );
}

/**
 * Moves labels apart, keeping their order and staying above `floor`.
 * @param {number[]} wanted
 * @param {number} floor
 */
function spread(wanted, floor) {
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  const placed = [...wanted];
  order.forEach(
    (index, rank) => (placed[index] = Math.max(placed[index], rank ? placed[order[rank - 1]] + LABEL_HEIGHT : 0)),
  );
  order
    .reverse()
    .forEach(
      (index, rank) => (placed[index] = Math.min(placed[index], rank ? placed[order[rank - 1]] - LABEL_HEIGHT : floor)),
    );
  return placed;
}

/** @param {Series[]} series Enough for every line's name. */
const heightFor = (series) => Math.max(320, LABEL_HEIGHT * series.length + 60);

/**
 * @param {{ label: string, series: Series[], x: Axis, y: Axis, width?: number, height?: number }} spec
 */
export function lineChart({ label, series, x, y, width = 720, height = heightFor(series) }) {
  const chart = svg('svg', { class: 'chart', role: 'img', 'aria-label': label, onpointerup: pickLine });
  const draw = (/** @type {number} */ own) =>
    fill(set(chart, { viewBox: `0 0 ${own} ${height}` }), ...plot({ series, x, y, width: own, height }));
  return { node: drawToFit(chart, width, draw) };
}

/** @param {PointerEvent} event A finger cannot hover, so its tap brings out a named line, and another puts it back. */
function pickLine({ pointerType, target, currentTarget }) {
  if (pointerType === 'mouse' || !(target instanceof Element && currentTarget instanceof Element)) return;
  const tapped = target.closest('.series.named:not([data-picked])');
  for (const line of currentTarget.querySelectorAll('.series')) line.toggleAttribute('data-picked', line === tapped);
}

/** @param {{ series: Series[], x: Axis, y: Axis, width: number, height: number }} spec */
function plot({ series, x, y, width, height }) {
  const named = series.some(({ name }) => name);
  const room = width < TIGHT_BELOW ? TIGHT : ROOMY;
  const box = {
    left: room.left,
    right: width - (named ? room.names : 18),
    top: y.title ? 30 : 12,
    bottom: height - 44,
  };
  /** @param {0 | 1} part */
  const extent = (part) =>
    series
      .flatMap(({ points }) => points)
      .reduce(
        ([low, high], point) => [Math.min(low, point[part]), Math.max(high, point[part])],
        [part ? 0 : Infinity, 0],
      );
  const [[xLow, xHigh], [yLow, yHigh]] = [extent(0), extent(1)];
  const yTicks = ticks(yLow, yHigh, y);
  const [bottom, top] = [yTicks[0], yTicks[yTicks.length - 1]];
  const xAt = (/** @type {number} */ value) =>
    box.left + ((value - xLow) / (xHigh - xLow || 1)) * (box.right - box.left);
  const yAt = (/** @type {number} */ value) =>
    box.bottom - ((value - bottom) / (top - bottom)) * (box.bottom - box.top);

  const ends = series.map(({ points }) => points[points.length - 1]);
  const labelYs = spread(
    ends.map((end) => yAt(end[1])),
    box.bottom,
  );
  const lines = series.map(({ points, name, shape = 'line' }, index) => {
    const joint = { line: 'L', area: 'L', steps: 'H', dots: 'M' }[shape];
    const moves = points.map(
      ([px, py], order) => `${order ? joint : 'M'}${xAt(px)}${order && shape === 'steps' ? 'V' : ' '}${yAt(py)}`,
    );
    const d = moves.join(shape === 'dots' ? 'h0' : '') + (shape === 'dots' ? 'h0' : '');
    return svg(
      'g',
      {
        class: `series ${shape} ${name ? 'named' : ''} ${index >= COLOURS ? 'dashed' : ''}`,
        style: { color: `var(--series-${index % COLOURS})` },
      },
      name && svg('title', {}, name),
      shape === 'area' && svg('path', { class: 'fill', d: `${d}V${yAt(0)}H${xAt(points[0][0])}Z` }),
      svg('path', { d }),
      name && svg('path', { class: 'reach', d: `${d}M${box.right + room.leader} ${labelYs[index]}H${width}` }),
      name &&
        svg('path', {
          class: 'leader',
          d: `M${xAt(ends[index][0])} ${yAt(ends[index][1])}L${box.right + room.leader} ${labelYs[index]}`,
        }),
      name && svg('text', { x: box.right + room.leader + 4, y: labelYs[index] + 5 }, shorten(name, room.letters)),
    );
  });

  const axes = svg(
    'g',
    'axes',
    yTicks.flatMap((value) => [
      svg('path', { d: `M${box.left} ${yAt(value)}H${box.right}` }),
      svg('text', { x: box.left - 8, y: yAt(value) + 4, 'text-anchor': 'end' }, (y.format ?? String)(value)),
    ]),
    ticks(xLow, xHigh, x)
      .filter((value) => value >= xLow && value <= xHigh)
      .map((value) =>
        svg('text', { x: xAt(value), y: box.bottom + 19, 'text-anchor': 'middle' }, (x.format ?? String)(value)),
      ),
    svg('text', { x: (box.left + box.right) / 2, y: height - 4, 'text-anchor': 'middle' }, x.title),
    svg('text', { x: 4, y: 14 }, y.title),
  );
  return [axes, lines];
}
