// The numbered spaces, each with a slot for a tile and the landings that one would get there.

import { REPEATS, runAction } from '../../core/action.js';
import { api } from '../../core/commands.js';
import { fill, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button } from '../../widgets/controls.js';
import { drag } from './drag.js';

export const SPACES = 16;
const TILE_SIGNS = { plus: '+1', minus: '−1' };

/** @typedef {(step: Wire.CamelStep | (() => Wire.CamelStep)) => Promise<unknown>} Send */

/** @param {Send} send */
export function createSpaces(send) {
  /** @type {Wire.CamelBoard} */
  let board;
  /** @type {Wire.CamelTileSpot[]} For the board as it stands. */
  let resting = [];
  /** @type {number | null} The space whose tile is being dragged. */
  let lifted = null;
  const spaces = Array.from({ length: SPACES }, (_, index) => createSpace(index + 1));
  const legend = h('div', 'camel-legend', h('b'), h('span', {}, t('camel-tiles')), h('span', {}, t('camel-landings')));
  const node = h(
    'div',
    'camel-spaces',
    legend,
    spaces.map((own) => own.node),
    h('div', 'camel-space finish', h('b')),
  );

  /** @param {number} space */
  const tileOn = (space) => board.tiles.find((own) => own.space === space);
  /** @param {number} space Next to a tile, only that tile can go. */
  const neighbourFor = (space) =>
    board.tileSpaces.includes(space) ? undefined : board.tiles.find(({ moves }) => moves.includes(space));

  /** @type {(space: number) => Wire.CamelStep} */
  function stepOn(space) {
    const [own, neighbour] = [tileOn(space), neighbourFor(space)];
    if (neighbour) return { step: 'move-tile', from: neighbour.space, to: space };
    return { step: 'tile', space, tile: !own ? 'plus' : own.tile === 'plus' ? 'minus' : null };
  }

  /** @param {number} space */
  function createSpace(space) {
    // Two quick presses are the way to a −1 tile.
    /** @type {HTMLElement} */
    const slot = button(null, () => slot.matches('.dragged') || send(() => stepOn(space)), {
      ...REPEATS,
      id: `tile-${space}`,
      class: null,
    });
    slot.addEventListener(
      'pointerdown',
      (event) => event.isPrimary && event.button === 0 && tileOn(space) && dragTile(space, slot, event),
    );
    slot.addEventListener('keydown', (event) => onKey(space, slot, event));
    const [ground, landings] = [h('b', {}, space), h('div', 'landings')];
    return { space, ground, slot, landings, node: h('div', 'camel-space', ground, slot, landings) };
  }

  /** @type {(from: number, slot: HTMLElement, to: number) => unknown} */
  const moveTile = (from, slot, to) =>
    runAction(slot, () => send({ step: 'move-tile', from, to }).then(() => spaces[to - 1].slot.focus()));

  /** @type {(from: number, slot: HTMLElement, event: KeyboardEvent) => void} */
  function onKey(from, slot, event) {
    const moves = tileOn(from)?.moves ?? [];
    const [before, after] = [moves.filter((to) => to < from).pop(), moves.find((to) => to > from)];
    const to = { ArrowLeft: before, ArrowRight: after }[event.key];
    if (!to) return;
    event.preventDefault();
    moveTile(from, slot, to);
  }

  /** @type {(from: number, slot: HTMLElement, start: PointerEvent) => void} */
  function dragTile(from, slot, start) {
    const { left, width, top } = slot.getBoundingClientRect();
    drag(slot, start, {
      aim(dx, dy) {
        if (lifted === null) lift(from);
        const to = spaceAt(left + width / 2 + dx, top + dy);
        markTarget(tileOn(from)?.moves.includes(to) ? to : null);
        return to;
      },
      drop(to) {
        lifted = null;
        markTarget(null);
        drawLandings(resting);
        return to !== null && to !== from && moveTile(from, slot, to);
      },
    });
  }

  /** @param {number} from A tile in the hand no longer pushes camels onto the other spaces. */
  async function lift(from) {
    lifted = from;
    const spots = await api.camelTileMoves({ from });
    if (lifted === from) drawLandings(spots);
  }

  /** @type {(x: number, y: number) => number} The nearest to a point in the window, in the lane that it is over. */
  function spaceAt(x, y) {
    const boxes = spaces.map(({ space, node: own }) => ({ space, box: own.getBoundingClientRect() }));
    const lane = (boxes.find(({ box }) => y < box.bottom) ?? boxes[SPACES - 1]).box.top;
    const inLane = boxes.filter(({ box }) => box.top === lane);
    return (inLane.find(({ box }) => x < box.right) ?? inLane[inLane.length - 1]).space;
  }

  /** @param {number | null} target */
  function markTarget(target) {
    for (const own of spaces) own.node.classList.toggle('target', own.space === target);
  }

  /** @param {Wire.CamelTileSpot[]} spots */
  function drawLandings(spots) {
    const most = Math.max(...spots.flatMap(({ plus, minus }) => [plus, minus]));
    /** @type {(side: Wire.CamelTile, value: number) => HTMLElement} */
    const line = (side, value) =>
      h(
        'span',
        value === 0 ? 'nil' : value === most ? 'most' : '',
        h('small', {}, TILE_SIGNS[side]),
        ' ',
        value.toFixed(2),
      );
    for (const { space, landings } of spaces) {
      const spot = spots.find((own) => own.space === space);
      fill(landings, spot && [line('plus', spot.plus), line('minus', spot.minus)]);
    }
  }

  return {
    node,
    spaceAt,
    markTarget,

    /** @param {number} space Where the feet of its lowest camel are, in the window. */
    groundOf: (space) => spaces[space - 1].ground.getBoundingClientRect().top,

    /** @param {Wire.CamelBoard} now */
    show(now) {
      board = now;
      for (const { space, slot } of spaces) {
        const [tile, from] = [tileOn(space)?.tile, neighbourFor(space)?.space];
        const label = from ? t('camel-tile-shift', { from, space }) : t(`camel-tile-${tile ?? 'none'}`, { space });
        const disabled = !from && !now.tileSpaces.includes(space);
        set(slot, { 'data-tile': tile, 'data-shift': Boolean(from), disabled, 'aria-label': label, title: label });
        fill(slot, from ? (from < space ? '→' : '←') : tile && TILE_SIGNS[tile]);
      }
    },

    /** @param {Wire.CamelOdds} odds */
    showLandings({ tiles, shifts }) {
      resting = [...tiles, ...shifts];
      if (lifted === null) drawLandings(resting);
    },
  };
}
