// The night, the red cloth and the bar around a card game.

import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { scene } from '../../widgets/pieces.js';
import { sideTableBar } from '../shell/index.js';

/** @typedef {import('../../core/dom.js').Children} Children */

/** @type {(kind: Wire.CardKind, tools: Children, ...content: Children[]) => HTMLElement} */
export function cardFrame(kind, tools, ...content) {
  const bar = sideTableBar(t(`card-game-${kind}`), tools);
  return h('div', `screen card-table ${kind}`, scene(), h('div', 'tablecloth'), bar, ...content);
}
