// Horizontal bars in SVG, each with its name and its value in words.

import { fill, set, svg } from '../core/dom.js';
import { drawToFit } from './chart-width.js';

/** @typedef {{ name: string, value: number, text: string }} Bar */

const WIDTH = 520;
/** With less room than this between its words, a bar goes under them. */
const SHORTEST_BAR = 150;
const BETWEEN_WORDS = { row: 25, y: 5, height: 16 };
const UNDER_WORDS = { row: 34, y: 23, height: 7 };

/**
 * @param {{ label: string, bars: Bar[], reference?: number, nameRoom?: number, textRoom?: number }} spec
 *   A `reference` value is drawn as an upright line.
 */
export function barChart({ label, bars, reference, nameRoom = 100, textRoom = 130 }) {
  const spoken = `${label}. ${bars.map(({ name, text }) => `${name}: ${text}`).join('; ')}`;
  const chart = svg('svg', { class: 'chart', role: 'img', 'aria-label': spoken });
  const most = Math.max(reference ?? 0, ...bars.map(({ value }) => value)) || 1;

  return drawToFit(chart, WIDTH, (width) => {
    const isUnder = width - nameRoom - textRoom < SHORTEST_BAR;
    const { row, y, height } = isUnder ? UNDER_WORDS : BETWEEN_WORDS;
    const [left, right] = isUnder ? [0, width] : [nameRoom, width - textRoom];
    const scale = (right - left) / most;
    const rows = bars.map(({ name, value, text }, index) =>
      svg(
        'g',
        { transform: `translate(0 ${index * row})` },
        svg('text', isUnder ? { y: 17 } : { x: left - 8, y: 17, 'text-anchor': 'end' }, name),
        isUnder && svg('rect', { class: 'track', y, height, rx: 2, width }),
        svg('rect', { class: 'bar', x: left, y, height, rx: 2, width: value > 0 ? Math.max(1, value * scale) : 0 }),
        svg('text', { x: width, y: 17, 'text-anchor': 'end' }, text),
      ),
    );
    fill(
      set(chart, { viewBox: `0 0 ${width} ${bars.length * row}` }),
      rows,
      reference !== undefined &&
        svg('path', { class: 'cursor', d: `M${left + reference * scale} 0V${bars.length * row}` }),
    );
  });
}
