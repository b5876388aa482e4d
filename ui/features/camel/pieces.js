// The camels and their dice. Each colour has its own emblem too.

import { h, svg } from '../../core/dom.js';
import { t } from '../../core/i18n.js';

/** Its legs straddle the hump of the camel below. */
const BODY =
  'M7 43V26Q4 26 3 31Q1 21 8 18Q10 14 14 13Q17 4 24 4T34 13Q37 17 41 16Q44 15 44 9Q44 4 48 3.5L49 1l2.5 2.3Q59 4 59 9Q59 12 53 12Q53 26 42 29V43H36L34.5 32Q24 29 14.5 32L13 43Z';

/** @type {Record<Wire.Camel | Wire.CamelDie, string>} Within 6 units of the centre. */
const EMBLEMS = {
  red: 'M0 5.5C-9-1-4-8 0-3C4-8 9-1 0 5.5Z',
  yellow: 'M0-6 1.7-2 6-1.7 2.7 1.2 3.7 5.4 0 3.1-3.7 5.4-2.7 1.2-6-1.7-1.7-2Z',
  blue: 'M-4.4-4.4H4.4V4.4H-4.4Z',
  green: 'M0-5.5 5.8 4.6H-5.8Z',
  purple: 'M0-6 4.8 0 0 6-4.8 0Z',
  white: 'M0-5.5a5.5 5.5 0 1 0 .01 0ZM0-2.8a2.8 2.8 0 1 1-.01 0Z',
  black: 'M-1.7-5.5h3.4v3.8h3.8v3.4H1.7v3.8h-3.4V1.7h-3.8v-3.4h3.8Z',
  grey: 'M0-5.5a5.5 5.5 0 1 0 .01 0ZM0-4a4 4 0 0 1 0 8Z',
};

/** @param {Wire.Camel} camel */
export function camelFigure(camel) {
  return svg(
    'svg',
    { class: 'camel-figure', 'data-camel': camel, viewBox: '0 0 60 44', 'aria-hidden': 'true' },
    svg('path', { class: 'coat', d: BODY }),
    svg('path', { class: 'saddle', d: 'M14.5 13v12q9.5 5 19 0V13' }),
    svg('path', { d: EMBLEMS[camel], transform: 'translate(24 17)' }),
    svg('circle', { cx: 51, cy: 6.8, r: 1 }),
  );
}

/** @param {Wire.Camel | Wire.CamelDie} colour */
export function emblem(colour) {
  return svg(
    'svg',
    { class: 'emblem', viewBox: '-6 -6 12 12', 'aria-hidden': 'true' },
    svg('path', { d: EMBLEMS[colour] }),
  );
}

/** @param {Wire.Camel} camel */
export function camelLabel(camel) {
  return h('span', 'camel-label', camelFigure(camel), t(`camel-${camel}`));
}

/** @param {Wire.CamelFace} face */
export const faceName = ({ camel, pips }) => `${t(`camel-${camel}`)} ${pips}`;

/** @param {Wire.CamelFace} face */
export function dieFace(face) {
  return h(
    'span',
    { class: 'camel-face', 'data-camel': face.camel, role: 'img', 'aria-label': faceName(face) },
    emblem(face.camel),
    face.pips,
  );
}
