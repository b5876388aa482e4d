// Moving a camel by two taps: one picks it up, and the next says which space it goes to.

import { REPEATS } from '../../core/action.js';
import { set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button } from '../../widgets/controls.js';
import { standingIn } from './lanes.js';
import { SPACES } from './spaces.js';

/**
 * @param {HTMLElement} field Where the camels stand.
 * @param {Map<Wire.Camel, HTMLElement>} pieces
 * @param {(camel: Wire.Camel, space: number) => unknown} put
 */
export function createHolding(field, pieces, put) {
  /** @type {Wire.CamelBoard} */
  let board;
  /** @type {Wire.Camel | null} */
  let held = null;
  const spots = Array.from({ length: SPACES }, (_, index) => createSpot(index + 1));
  field.append(...spots.map(({ node }) => node));

  /** @param {number} space */
  function createSpot(space) {
    function choose() {
      const camel = held;
      hold(null);
      return camel && put(camel, space);
    }
    const look = { ...REPEATS, id: `spot-${space}`, class: 'camel-spot', style: standingIn(space) };
    return { space, node: button(null, choose, look) };
  }

  /** @param {Wire.Camel | null} wanted */
  function hold(wanted) {
    const stack = board.stacks.find(({ camels }) => wanted && camels.includes(wanted));
    held = stack ? wanted : null;
    const camel = held && t(`camel-${held}`);
    set(field, { 'data-holding': camel && t('camel-holding', { camel }) });
    pieces.forEach((piece, own) => {
      piece.classList.toggle('held', own === held);
      piece.classList.toggle('beside-held', stack?.camels.includes(own) ?? false);
    });
    for (const { space, node } of spots) {
      const disabled = board.tiles.some((tile) => tile.space === space);
      set(node, { hidden: !held, disabled, 'aria-label': camel && t('camel-put', { camel, space }) });
    }
  }

  return {
    release: () => held && hold(null),

    /** @param {Wire.Camel} camel A second tap puts it back. */
    toggle: (camel) => hold(held === camel ? null : camel),

    /** @param {Wire.CamelBoard} now A camel stays held, as it may be picked up before the last one has landed. */
    show(now) {
      board = now;
      hold(held);
    },
  };
}
