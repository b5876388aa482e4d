// The dice still in the pyramid. Tapping the face that came out moves the board.

import { h, redraw } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button, checkbox } from '../../widgets/controls.js';
import { dieFace } from './pieces.js';

/** @type {Record<string, Wire.Camel>} */
const COLOUR_KEYS = { r: 'red', y: 'yellow', b: 'blue', g: 'green', p: 'purple', w: 'white', k: 'black' };

/** @param {(step: Wire.CamelStep) => unknown} send */
export function createPyramid(send) {
  const node = h('section', 'pyramid panel');
  /** @type {Wire.Camel | undefined} A colour typed, waiting for its number. */
  let typed;

  /** @param {Wire.Camel} [camel] */
  function arm(camel) {
    typed = camel;
    node
      .querySelectorAll('.camel-face')
      .forEach((face) => face.classList.toggle('armed', face.getAttribute('data-camel') === camel));
  }

  /** @param {string} key */
  function rollTyped(key) {
    if (!typed) return false;
    const face = { camel: typed, pips: Number(key) };
    arm();
    return send({ step: 'roll', face });
  }

  /** @type {(state: Wire.CamelDieState, canRoll: boolean) => HTMLElement} */
  function row({ die, inside, faces }, canRoll) {
    /** The board decides whether the tick changes. */
    function toggle() {
      box.input.checked = inside;
      return send({ step: 'die', die, inside: !inside });
    }
    const box = checkbox(t(`die-${die}`), inside, toggle);
    box.input.id = `die-${die}`;
    const rolls = faces.map((face) =>
      button(dieFace(face), () => send({ step: 'roll', face }), {
        id: `roll-${face.camel}-${face.pips}`,
        class: null,
        disabled: !inside || !canRoll,
      }),
    );
    return h('li', {}, box.node, h('div', {}, rolls));
  }

  /** @type {import('../../core/keys.js').Binding[]} */
  const keys = [
    {
      keys: Object.keys(COLOUR_KEYS),
      caption: 'R Y B G P W K',
      run: (key) => arm(COLOUR_KEYS[key]),
      help: t('camel-key-colour'),
    },
    { keys: ['1', '2', '3'], caption: '1 – 3', run: rollTyped, repeats: true, help: t('camel-key-pips') },
  ];

  return {
    node,
    keys,
    /** @param {Wire.CamelBoard} board */
    show({ dice, legOver, raceOver }) {
      const state = raceOver ? t('error-race-over') : legOver ? t('error-leg-over') : t('camel-pyramid-hint');
      redraw(
        node,
        h('h2', 'label', t('camel-pyramid')),
        h('p', 'fine', state),
        h(
          'ul',
          {},
          dice.map((die) => row(die, !legOver)),
        ),
      );
      arm(typed);
    },
  };
}
