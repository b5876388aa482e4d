// The family's customs, each with a picture in dice, to tick or to read.

import { runAction } from '../../core/action.js';
import { h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { diceRow } from '../../widgets/pieces.js';

/** @typedef {Wire.RulesCard['customs'][number]} Custom */

const DRAWN_SEATS = 14;

/** @param {Custom} custom Those that no throw shows get a bowl: with a die beside it, or with people around it. */
function picture({ name, example, scoring }) {
  if (example) return diceRow(example, scoring);
  const around =
    name === 'big-table'
      ? Array.from({ length: DRAWN_SEATS }, (_, seat) => h('b', { style: { '--turn': `${seat / DRAWN_SEATS}turn` } }))
      : h('i', 'face-4 stray');
  const inside = [1, 4, 6].map((face) => h('i', `face-${face}`));
  return h('span', { class: 'custom-bowl', 'aria-hidden': 'true' }, h('span', {}, inside), around);
}

/** @param {Custom} custom */
export function describeCustom(custom) {
  return [
    h('b', {}, t(`custom-${custom.name}`)),
    h('span', 'custom-picture', picture(custom)),
    h('small', 'fine', t(`custom-${custom.name}.text`)),
  ];
}

/**
 * @param {Wire.RulesCard} card
 * @param {string[]} chosen
 * @param {(customs: string[]) => unknown} [onChange]
 */
export function createCustomsPicker(card, chosen, onChange) {
  const boxes = card.customs.map(({ name }) =>
    h('input', { type: 'checkbox', id: `custom-${name}`, value: name, checked: chosen.includes(name) }),
  );
  /** @param {HTMLInputElement} box */
  const isChosen = (box) => (box.disabled ? chosen.includes(box.value) : box.checked);
  const read = () => boxes.filter(isChosen).map((box) => box.value);
  for (const box of boxes) box.addEventListener('change', () => runAction(box, () => onChange?.(read())));
  const tiles = card.customs.map((custom, index) => h('label', 'custom', boxes[index], describeCustom(custom)));
  return {
    node: h('div', { class: 'customs', role: 'group', 'aria-label': t('customs') }, tiles),
    read,
    /** @param {string[]} names The others cannot come into play, so they are put away as they are. */
    offerOnly(names) {
      tiles.forEach((tile, index) => (tile.hidden = !names.includes(boxes[index].value)));
    },
    /** @param {string} name The table needs it now, so it shows as on; `read` still gives the choice from before. */
    insist(name) {
      for (const box of boxes) if (box.value === name) set(box, { checked: true, disabled: true });
    },
  };
}
