// Recording real dice: six faces by key or tap, or one key for a blank or a void throw.

import { REPEATS } from '../../core/action.js';
import { art, fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { showError } from '../../core/notice.js';
import { button, iconButton, keyCap } from '../../widgets/controls.js';

const FACES = [1, 2, 3, 4, 5, 6];
const DICE = 6;

/** @param {(dice: Wire.RealThrow) => unknown} record */
export function createRealDice(record) {
  /** @type {number[]} */
  let entered = [];
  const entry = h('div', { class: 'entry', 'aria-live': 'polite' });

  /** @param {number[]} faces */
  function show(faces) {
    entered = faces;
    if (faces.length === 0) return fill(entry, h('span', {}, t('table-real-hint')));
    const slots = Array.from({ length: DICE }, (_, index) =>
      faces[index] ? h('img', { src: `art/die-${faces[index]}.svg`, alt: faces[index] }) : h('i'),
    );
    fill(entry, slots, iconButton('back', t('table-key-erase'), erase, REPEATS));
  }

  /** @param {Wire.RealThrow} dice */
  function finish(dice) {
    show([]);
    return record(dice);
  }

  /** @param {number} face */
  function add(face) {
    if (!FACES.includes(face)) showError({ code: 'bad-face', found: face });
    else if (entered.length + 1 < DICE) show([...entered, face]);
    else finish([...entered, face]);
  }

  function erase() {
    show(entered.slice(0, -1));
  }

  const isStarted = () => entered.length > 0;
  const clear = () => void show([]);
  const faceButtons = FACES.map((face) =>
    button(art(`die-${face}`), () => add(face), {
      class: 'face',
      ...REPEATS,
      'data-face': face,
      'aria-label': t('table-face', { face }),
    }),
  );

  /** @type {import('../../core/keys.js').Binding[]} */
  const keys = [
    { keys: [...'123456789'], caption: '1 – 6', run: (key) => add(Number(key)), help: t('table-key-faces') },
    // In mid-entry a 0 is a slip of the finger, not a blank throw.
    { keys: ['0'], run: () => (isStarted() ? add(0) : finish('blank')), help: t('table-key-blank') },
    { keys: ['x'], run: () => finish('void'), help: t('table-key-void') },
    { keys: ['Backspace'], run: erase, help: t('table-key-erase') },
    { keys: ['Escape'], run: () => isStarted() && clear() },
    {
      keys: ['Enter'],
      run: () =>
        isStarted() &&
        !document.activeElement?.matches('button') &&
        showError({ code: 'dice-count', found: entered.length }),
    },
  ];

  const blankButton = button([t('level-nothing'), keyCap('0')], () => finish('blank'), { id: 'blank' });

  clear();
  return {
    /** @param {Wire.Game} game */
    show: (game) => (blankButton.disabled = game.needsFaces),
    node: h(
      'div',
      { class: 'real-dice', role: 'group', 'aria-label': t('table-real') },
      entry,
      h(
        'div',
        'real-buttons',
        faceButtons,
        blankButton,
        button([t('throw-void'), keyCap('X')], () => finish('void'), { id: 'void', title: t('table-key-void') }),
      ),
    ),
    keys,
    isStarted,
    clear,
  };
}
