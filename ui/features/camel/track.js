// The track: camels that are dragged or moved by keys, over their spaces.

import { REPEATS, runAction } from '../../core/action.js';
import { h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button } from '../../widgets/controls.js';
import { drag } from './drag.js';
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
    const [area, from] = [field.getBoundingClientRect(), piece.getBoundingClientRect()];
    drag(piece, start, {
      aim(dx, dy) {
        const space = spaces.spaceAt(from.left + from.width / 2 + dx);
        spaces.markTarget(tileOn(space) ? null : space);
        return { space, height: Math.max(0, Math.round((area.bottom - from.bottom - dy) / (from.height * RISE))) };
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
    /** @type {HTMLElement} */
    const piece = button(camelFigure(camel), () => piece.focus(), {
      class: 'camel-piece',
      id: `camel-${camel}`,
      ...REPEATS,
    });
    piece.addEventListener('keydown', (event) => onKey(camel, event));
    piece.addEventListener('pointerdown', (event) => event.button === 0 && dragCamel(camel, piece, event));
    pieces.set(camel, field.appendChild(piece));
    return piece;
  }

  /** @param {Wire.CamelStack[]} stacks The board's own, or a moment of a sequence being played out. */
  function showStacks(stacks) {
    pieces.forEach((piece, camel) => (piece.hidden = !stacks.some(({ camels }) => camels.includes(camel))));
    for (const { space, camels } of stacks) {
      camels.forEach((camel, height) =>
        set(pieceFor(camel), {
          style: { '--column': Math.min(SPACES + 1, Math.max(0, space)), '--height': height },
          'aria-label': t('camel-place', { camel: t(`camel-${camel}`), space, under: height }),
        }),
      );
    }
  }

  return {
    node: h('section', { class: 'camel-track', 'aria-label': t('camel-track') }, field, spaces.node),
    showStacks,
    showLandings: spaces.showLandings,

    /** @param {Wire.CamelBoard} now */
    show(now) {
      board = now;
      showStacks(now.stacks);
      spaces.show(now);
    },
  };
}
