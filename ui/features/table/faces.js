// Six faces, entered one by one by key or tap.

import { REPEATS } from '../../core/action.js';
import { assetUrl } from '../../core/assets.js';
import { art, fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { showError } from '../../core/notice.js';
import { button, iconButton } from '../../widgets/controls.js';

const FACES = [1, 2, 3, 4, 5, 6];
const DICE = 6;

/**
 * @param {(faces: number[]) => unknown} record
 * @param {() => void} onChange The entry was opened, added to or closed.
 */
export function createFaces(record, onChange) {
  /** @type {number[] | null} Null while nobody is entering any. */
  let entered = null;
  const slots = h('div', { class: 'entry', 'aria-live': 'polite' });
  const eraseButton = iconButton('back', t('pad-key-erase'), erase, { id: 'erase', ...REPEATS });

  /** @param {number[] | null} faces */
  function draw(faces) {
    entered = faces;
    const slot = (/** @type {number | undefined} */ face) =>
      face ? h('img', { src: assetUrl(`art/die-${face}.svg`), alt: face }) : h('i');
    fill(
      slots,
      Array.from({ length: DICE }, (_, index) => slot(faces?.[index])),
      eraseButton,
    );
  }

  /** @param {number[] | null} faces */
  function change(faces) {
    draw(faces);
    onChange();
  }

  /** @param {number} face */
  function add(face) {
    if (!FACES.includes(face)) return showError({ code: 'bad-face', found: face });
    const faces = [...(entered ?? []), face];
    change(faces.length < DICE ? faces : null);
    return faces.length < DICE ? undefined : record(faces);
  }

  function erase() {
    change(entered && entered.length > 1 ? entered.slice(0, -1) : null);
  }

  draw(null);
  return {
    slots,
    buttons: FACES.map((face) =>
      button(art(`die-${face}`), () => add(face), {
        class: 'face',
        ...REPEATS,
        'data-face': face,
        'aria-label': t('pad-face', { face }),
      }),
    ),
    add,
    erase,
    count: () => entered?.length ?? 0,
    isOpen: () => entered !== null,
    open: () => change(entered ?? []),
    close: () => change(null),
  };
}
