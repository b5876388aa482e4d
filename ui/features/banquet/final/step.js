// The banquet's third step: the champions' final and the lucky draw.

import { h, loadStylesheet } from '../../../core/dom.js';
import { loadMessages } from '../../../core/i18n.js';
import { loadPodium } from '../../projector/index.js';
import { createFinal } from './final.js';
import { createLuckyDraw } from './lucky.js';

/** @typedef {import('../banquet.js').StepContext} StepContext */

/**
 * @param {StepContext} context
 * @returns {Promise<import('../banquet.js').Step>}
 */
export async function create(context) {
  await Promise.all([
    loadMessages('banquet-final'),
    loadStylesheet('features/banquet/final/final.css'),
    loadStylesheet('features/banquet/final/lucky.css'),
    loadPodium(),
  ]);
  const [final, lucky] = [createFinal(context), createLuckyDraw(context)];
  return {
    node: h('div', 'final-step', final.node, lucky.node),
    show: (banquet) => Promise.all([final.show(banquet), lucky.show()]),
    primary: final.primary,
    close: lucky.close,
  };
}
