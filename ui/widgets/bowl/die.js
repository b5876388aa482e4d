// One die, projected into a small SVG by hand. Unlike CSS 3D this gives a solid, rounded
// outline and needs no compositor.

import { h, set, svg } from '../../core/dom.js';

/** @typedef {import('./motion.js').Vector} Vector */

/** The camera leans 35° from straight down, as `art/bowl.svg` is drawn. */
const [LEAN_SIN, LEAN_COS] = [0.574, 0.819];
const CORNER = 0.14;
const FACE = 0.42;
/** @type {Vector} */
const LIGHT = [-0.36, 0.1, 0.93];

/** Each face's pip radius, then its pips' centres. */
const PIPS = [
  [0.215, 0, 0],
  [0.1, -0.19, -0.19, 0.19, 0.19],
  [0.093, -0.22, -0.22, 0, 0, 0.22, 0.22],
  [0.118, -0.18, -0.18, 0.18, -0.18, -0.18, 0.18, 0.18, 0.18],
  [0.088, -0.21, -0.21, 0.21, -0.21, 0, 0, -0.21, 0.21, 0.21, 0.21],
  [0.086, -0.17, -0.235, 0.17, -0.235, -0.17, 0, 0.17, 0, -0.17, 0.235, 0.17, 0.235],
];

/** @param {Vector} vector */
const project = ([x, y, z]) => [x, y * LEAN_COS - z * LEAN_SIN];
/** @param {number[]} numbers */
const listed = (numbers) => numbers.map((number) => number.toFixed(3)).join(' ');

/**
 * The outline of a cube's core, which a round stroke grows into the die.
 * @param {number[][]} edges The three axes on screen.
 */
function outline(edges) {
  const core = 0.5 - CORNER;
  const sorted = edges
    .map(([x, y]) => (y < 0 ? [-x, -y] : [x, y]))
    .sort((a, b) => Math.atan2(a[1], a[0]) - Math.atan2(b[1], b[0]));
  const start = [0, 1].map((part) => -core * sorted.reduce((sum, edge) => sum + edge[part], 0));
  const sides = [2, -2].flatMap((sign) => sorted.flatMap((edge) => edge.map((value) => value * core * sign)));
  return `M${listed(start)}l${listed(sides)}z`;
}

/** @param {number} number */
function pips(number) {
  const [radius, ...centres] = PIPS[number - 1];
  const circle = `a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
  return centres.map((value, index) => (index % 2 ? ` ${value}${circle}` : `M${value - radius}`)).join('');
}

function createSide() {
  const plate = svg('rect', { x: -FACE, y: -FACE, width: 2 * FACE, height: 2 * FACE, rx: 0.17 });
  const marks = svg('path');
  const node = svg('g', 'side', plate, marks);
  let shown = 0;
  return {
    node,
    /** @type {(number: number, matrix: number[], light: number) => void} */
    show(number, matrix, light) {
      node.setAttribute('transform', `matrix(${listed(matrix)})`);
      plate.setAttribute('fill', `hsl(43, ${Math.round(30 + 70 * light ** 3)}%, ${Math.round(70 + 29 * light)}%)`);
      // Pips in shade fade, so that nobody reads a side for the top.
      marks.setAttribute('fill-opacity', Math.min(1, 0.3 + light ** 2).toFixed(2));
      if (number !== shown) set(marks, { d: pips(number), class: number === 1 || number === 4 ? 'pips red' : 'pips' });
      shown = number;
    },
  };
}

export function createDie() {
  const [shade, rim, body] = ['shade', 'rim', 'body'].map((name) => svg('path', name));
  const sides = [createSide(), createSide(), createSide()];
  const drawing = svg(
    'svg',
    { viewBox: '-1 -1 2 2' },
    shade,
    rim,
    body,
    sides.map((side) => side.node),
  );
  const node = h('div', 'die', drawing);
  const shadow = h('div', 'die-shadow');

  return {
    node,
    shadow,
    /**
     * @param {import('./motion.js').Pose} pose
     * @param {number[]} numbering
     */
    draw({ position, axes }, numbering) {
      const edges = axes.map(project);
      const d = outline(edges);
      for (const path of [shade, rim, body]) path.setAttribute('d', d);
      axes.forEach((axis, index) => {
        const sign = axis[1] * LEAN_SIN + axis[2] * LEAN_COS > 0 ? 1 : -1;
        const matrix = [
          ...edges[(index + 1) % 3],
          ...edges[(index + 2) % 3],
          ...edges[index].map((value) => value * sign * 0.485),
        ];
        const light = Math.max(0, sign * (axis[0] * LIGHT[0] + axis[1] * LIGHT[1] + axis[2] * LIGHT[2]));
        sides[index].show(sign > 0 ? numbering[index] : 7 - numbering[index], matrix, light);
      });

      // Both boxes are two edges wide, so one edge is 50%.
      const [x, y, z] = position;
      const lift = Math.max(0, z - 0.5);
      /** @param {Vector} point */
      const moveTo = (point) => `translate(${project(point).map((value) => `${(value * 50).toFixed(1)}%`)})`;
      node.style.transform = moveTo(position);
      node.style.zIndex = String(Math.round(100 + 10 * (y * LEAN_SIN + z * LEAN_COS)));
      shadow.style.transform = moveTo([x + 0.14 + lift * 0.12, y, 0]);
      shadow.style.opacity = Math.max(0.15, 1 - lift / 3).toFixed(2);
      shade.setAttribute('opacity', Math.max(0, 0.3 - lift).toFixed(2));
    },
  };
}
