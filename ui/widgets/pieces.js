// Small drawn things: a row of dice, the night sky, a figure.

import { art, h } from '../core/dom.js';
import { t } from '../core/i18n.js';

/**
 * The order in which people lay dice out: four or more alike, then red 4s, then from high to low. A run counts up.
 * @param {number[]} faces
 * @returns {number[]} Indices into `faces`.
 */
export function layOut(faces) {
  const isRun = new Set(faces).size === faces.length;
  /** @param {number} face */
  function place(face) {
    if (isRun) return face;
    if (faces.filter((other) => other === face).length >= 4) return -8;
    return face === 4 ? -7 : -face;
  }
  return [...faces.keys()].sort((one, other) => place(faces[one]) - place(faces[other]));
}

/**
 * Dice with the scoring ones first.
 * @param {number[]} faces
 * @param {boolean[]} [scoring] The other dice are dimmed.
 */
export function diceRow(faces, scoring) {
  const order = layOut(faces);
  return diceAsThrown(
    order.map((index) => faces[index]),
    scoring && order.map((index) => scoring[index]),
  );
}

/**
 * @param {number[]} faces
 * @param {boolean[]} [scoring] The other dice are dimmed.
 */
export function diceAsThrown(faces, scoring) {
  const dice = faces.map((face, index) => h('i', `face-${face} ${scoring?.[index] === false ? 'spare' : ''}`));
  return h('span', { class: 'dice-row', role: 'img', 'aria-label': t('dice-faces', { faces: faces.join(' ') }) }, dice);
}

/** The moon, lanterns and clouds behind a screen. */
export function scene() {
  return h(
    'div',
    'scene',
    art('moon'),
    art('cloud', 'cloud near'),
    art('cloud', 'cloud far'),
    art('osmanthus'),
    art('lantern', 'lantern large'),
    art('lantern', 'lantern small'),
  );
}

/**
 * What a page shows before there is anything to list.
 * @param {string} heading
 * @param {string} text
 * @param {...HTMLElement} actions
 */
export function emptyPage(heading, text, ...actions) {
  return h('div', 'empty', art('rabbit'), h('h2', 'heading', heading), h('p', {}, text), h('div', 'actions', actions));
}

/**
 * A large figure over its caption.
 * @param {import('../core/dom.js').Children} value
 * @param {string} caption
 */
export function figure(value, caption) {
  return h('div', 'figure panel', h('strong', {}, value), h('span', 'fine', caption));
}
