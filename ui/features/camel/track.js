// The track: camels that are dragged, tapped or moved by keys, over their spaces.

import { REPEATS, runAction } from '../../core/action.js';
import { h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button } from '../../widgets/controls.js';
import { drag } from './drag.js';
import { createHolding } from './holding.js';
import { laneRooms, standingIn } from './lanes.js';
import { camelFigure } from './pieces.js';
import { createSpaces, SPACES } from './spaces.js';

const ON_TOP = 7;
/** As in `track.css`: how far up each camel of a stack stands, as a share of its height. */
const RISE = 0.57;

/** @param {import('./spaces.js').Send} send */
export function createTrack(send) {
  /** @type {Wire.CamelBoard} */
  let board;
  /** @type {Map<Wire.Camel, HTMLElement>} */
  const pieces = new Map();
  const field = h('div', 'camel-field');
  const spaces = createSpaces(send);
  const node = h('section', { class: 'camel-track', 'aria-label': t('camel-track') }, field, spaces.node);
  const holding = createHolding(field, pieces, (camel, space) => send({ step: 'place', camel, space, height: ON_TOP }));
  const tileOn = (/** @type {number} */ space) => board.tiles.some((own) => own.space === space);

  /** @param {Wire.Camel} camel */
  function placeOf(camel) {
    const stack = board.stacks.find(({ camels }) => camels.includes(camel));
    return { space: stack?.space ?? 1, height: stack?.camels.indexOf(camel) ?? 0 };
  }

  /** @type {(camel: Wire.Camel, event: KeyboardEvent) => void} */
  function onKey(camel, event) {
    const { space, height } = placeOf(camel);
    const along = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const up = { ArrowDown: -1, ArrowUp: 1 }[event.key];
    if (!along && !up) return;
    event.preventDefault();
    let to = along ? space + along : space;
    if (along && tileOn(to)) to += along;
    if (to >= 1 && to <= SPACES)
      runAction(pieceFor(camel), () =>
        send({ step: 'place', camel, space: to, height: up ? Math.max(0, height + up) : ON_TOP }),
      );
  }

  /** @type {(camel: Wire.Camel, piece: HTMLElement, start: PointerEvent) => void} */
  function dragCamel(camel, piece, start) {
    const from = piece.getBoundingClientRect();
    drag(piece, start, {
      aim(dx, dy) {
        holding.release();
        const space = spaces.spaceAt(from.left + from.width / 2 + dx, from.top + from.height / 2 + dy);
        spaces.markTarget(tileOn(space) ? null : space);
        const lift = spaces.groundOf(space) - from.bottom - dy;
        return { space, height: Math.max(0, Math.round(lift / (from.height * RISE))) };
      },
      drop(place) {
        spaces.markTarget(null);
        return place && runAction(piece, () => send({ step: 'place', camel, ...place }));
      },
    });
  }

  /** @param {Wire.Camel} camel */
  function pieceFor(camel) {
    const known = pieces.get(camel);
    if (known) return known;
    let isTouched = false;
    function press() {
      if (!isTouched) piece.focus();
      else if (!piece.matches('.dragged')) holding.toggle(camel);
      isTouched = false;
    }
    /** @type {HTMLElement} */
    const piece = button(camelFigure(camel), press, { class: 'camel-piece', id: `camel-${camel}`, ...REPEATS });
    piece.addEventListener('keydown', (event) => onKey(camel, event));
    piece.addEventListener('pointerdown', (event) => {
      isTouched = event.pointerType !== 'mouse';
      if (event.isPrimary && event.button === 0) dragCamel(camel, piece, event);
    });
    pieces.set(camel, field.appendChild(piece));
    return piece;
  }

  /** @param {Wire.CamelStack[]} stacks The board's own, or a moment of a sequence being played out. */
  function showStacks(stacks) {
    set(node, { style: laneRooms(stacks) });
    pieces.forEach((piece, camel) => (piece.hidden = !stacks.some(({ camels }) => camels.includes(camel))));
    for (const { space, camels } of stacks) {
      camels.forEach((camel, height) =>
        set(pieceFor(camel), {
          style: { ...standingIn(space), '--height': height },
          'aria-label': t('camel-place', { camel: t(`camel-${camel}`), space, under: height }),
        }),
      );
    }
  }

  return {
    node,
    isDragged: () => node.querySelector('.dragged') !== null,
    letGo: holding.release,
    showStacks,
    showLandings: spaces.showLandings,

    /** @param {Wire.CamelBoard} now */
    show(now) {
      board = now;
      showStacks(now.stacks);
      spaces.show(now);
      holding.show(now);
    },
  };
}
