// The track: camels that are dragged or moved by keys, and the tiles under it.

import { REPEATS, runAction } from '../../core/action.js';
import { fill, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button } from '../../widgets/controls.js';
import { camelFigure } from './pieces.js';

const SPACES = 16;
/** One more at each end, for whoever has crossed the line. */
const COLUMNS = SPACES + 2;
const ON_TOP = 7;
/** As in `track.css`: how far up each camel of a stack stands, as a share of its height. */
const RISE = 0.57;
const DRAG_PIXELS = 4;
const TILE_SIGNS = { plus: '+1', minus: '−1' };

/** @param {(step: Wire.CamelStep | (() => Wire.CamelStep)) => unknown} send */
export function createTrack(send) {
  /** @type {Wire.CamelBoard} */
  let board;
  /** @type {Map<Wire.Camel, HTMLElement>} */
  const pieces = new Map();
  const field = h('div', 'camel-field');
  const spaces = Array.from({ length: SPACES }, (_, index) => createSpace(index + 1));
  const tileOn = (/** @type {number} */ space) => board.tiles.find((own) => own.space === space)?.tile;

  /** @param {number} space */
  function createSpace(space) {
    /** @type {() => Wire.CamelTile | null} */
    const nextTile = () => (!tileOn(space) ? 'plus' : tileOn(space) === 'plus' ? 'minus' : null);
    // Two quick presses are the way to a −1 tile.
    const tile = button(null, () => send(() => ({ step: 'tile', space, tile: nextTile() })), {
      ...REPEATS,
      id: `tile-${space}`,
      class: null,
    });
    const landings = h('div', 'landings');
    return { space, tile, landings, node: h('div', 'camel-space', h('b', {}, space), tile, landings) };
  }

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
  function drag(camel, piece, start) {
    const [area, from] = [field.getBoundingClientRect(), piece.getBoundingClientRect()];
    piece.focus();
    const ending = new AbortController();
    /** @type {{ space: number, height: number } | null} */
    let target = null;

    /** @param {PointerEvent} event */
    function move(event) {
      const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
      if (!target && Math.hypot(dx, dy) < DRAG_PIXELS) return;
      const column = Math.floor(((from.left + from.width / 2 + dx - area.left) / area.width) * COLUMNS);
      const height = Math.round((area.bottom - from.bottom - dy) / (from.height * RISE));
      target = { space: Math.min(SPACES, Math.max(1, column)), height: Math.max(0, height) };
      piece.classList.add('dragged');
      piece.style.transform = `translate(${dx}px, ${dy}px)`;
      spaces.forEach(({ node, space }) => node.classList.toggle('target', space === target?.space && !tileOn(space)));
    }

    /** @param {PointerEvent} event */
    async function drop(event) {
      ending.abort();
      spaces.forEach(({ node }) => node.classList.remove('target'));
      try {
        const place = event.type === 'pointerup' && target;
        if (place) await runAction(piece, () => send({ step: 'place', camel, ...place }));
      } finally {
        piece.style.transform = '';
        // Settles it in its new place, from which it must not glide.
        piece.getBoundingClientRect();
        piece.classList.remove('dragged');
      }
    }

    addEventListener('pointermove', move, { signal: ending.signal });
    addEventListener('pointerup', drop, { signal: ending.signal });
    addEventListener('pointercancel', drop, { signal: ending.signal });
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
    piece.addEventListener('pointerdown', (event) => event.button === 0 && drag(camel, piece, event));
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

  const legend = h('div', 'camel-legend', h('b'), h('span', {}, t('camel-tiles')), h('span', {}, t('camel-landings')));
  return {
    node: h(
      'section',
      { class: 'camel-track', 'aria-label': t('camel-track') },
      field,
      h(
        'div',
        'camel-spaces',
        legend,
        spaces.map(({ node }) => node),
        h('div', 'camel-space finish', h('b')),
      ),
    ),
    showStacks,

    /** @param {Wire.CamelBoard} now */
    show(now) {
      board = now;
      showStacks(now.stacks);
      for (const { space, tile } of spaces) {
        const own = tileOn(space);
        const label = t(`camel-tile-${own ?? 'none'}`, { space });
        set(tile, { 'data-tile': own, disabled: !now.tileSpaces.includes(space), 'aria-label': label, title: label });
        fill(tile, own && TILE_SIGNS[own]);
      }
    },

    /** @param {Wire.CamelTileSpot[]} spots */
    showLandings(spots) {
      const most = Math.max(...spots.flatMap(({ plus, minus }) => [plus, minus]));
      for (const { space, landings } of spaces) {
        const spot = spots.find((own) => own.space === space);
        /** @type {(side: Wire.CamelTile, value: number) => HTMLElement} */
        const line = (side, value) =>
          h(
            'span',
            value === 0 ? 'nil' : value === most ? 'most' : '',
            h('small', {}, TILE_SIGNS[side]),
            ' ',
            value.toFixed(2),
          );
        fill(landings, spot && [line('plus', spot.plus), line('minus', spot.minus)]);
      }
    },
  };
}
