// Horizontal bars in SVG, each with its name and its value in words.

import { svg } from '../core/dom.js';

/** @typedef {{ name: string, value: number, text: string }} Bar */

const WIDTH = 520;
const ROW = 25;

/**
 * @param {{ label: string, bars: Bar[], reference?: number, nameRoom?: number, textRoom?: number }} spec
 *   A `reference` value is drawn as an upright line.
 */
export function barChart({ label, bars, reference, nameRoom = 100, textRoom = 130 }) {
  const scale = (WIDTH - nameRoom - textRoom) / (Math.max(reference ?? 0, ...bars.map(({ value }) => value)) || 1);
  const rows = bars.map(({ name, value, text }, index) =>
    svg(
      'g',
      { transform: `translate(0 ${index * ROW})` },
      svg('text', { x: nameRoom - 8, y: 17, 'text-anchor': 'end' }, name),
      svg('rect', {
        class: 'bar',
        x: nameRoom,
        y: 5,
        height: ROW - 9,
        rx: 2,
        width: value > 0 ? Math.max(1, value * scale) : 0,
      }),
      svg('text', { x: WIDTH, y: 17, 'text-anchor': 'end' }, text),
    ),
  );
  const spoken = `${label}. ${bars.map(({ name, text }) => `${name}: ${text}`).join('; ')}`;
  return svg(
    'svg',
    { class: 'chart', viewBox: `0 0 ${WIDTH} ${bars.length * ROW}`, role: 'img', 'aria-label': spoken },
    rows,
    reference !== undefined &&
      svg('path', { class: 'cursor', d: `M${nameRoom + reference * scale} 0V${bars.length * ROW}` }),
  );
}
