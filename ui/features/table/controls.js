// What stands under the bowl at the table: the Throw button, the pad, and the way to change dice.

import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button, keyCap } from '../../widgets/controls.js';
import { icon } from '../../widgets/icons.js';
import { shortName } from '../../widgets/names.js';
import { openDiceChoice } from './dice-choice.js';
import { diceKind, isRealTurn } from './dice-kind.js';
import { showWhoseTurn } from './handheld/handheld.js';
import { createPad } from './pad.js';

/**
 * @param {import('./session.js').Session} session
 * @param {() => unknown} throwVirtual
 */
export function createControls(session, throwVirtual) {
  const chooseDice = () => openDiceChoice(session);
  const diceLabel = h('span');
  const diceButton = button([diceLabel, icon('down')], chooseDice, { id: 'dice', title: t('dice-title') });
  const throwButton = button([t('table-throw'), keyCap(t('key-space'))], throwVirtual, {
    id: 'throw',
    class: 'button primary large',
  });
  const pad = createPad(session.game(), record, { throwButton, diceButton });
  // The names cannot be scrolled to the marked one until they are showing.
  new ResizeObserver(showWhoseTurn).observe(pad.winners.node);

  /** @param {import('./pad.js').Note} note */
  function record(note) {
    session.throwReal((game) => {
      const real = note(game);
      // The referee has run ahead of someone with virtual dice, who would get the next person's prize.
      const isAhead = diceKind(game) === 'mixed' && game.turn !== null && !isRealTurn(game);
      if (isAhead && !Array.isArray(real.dice)) throw { code: 'virtual-turn', name: shortName(game, game.turn ?? 0) };
      return real;
    });
  }

  return {
    node: h('div', 'table-controls', pad.node),
    pad,
    chooseDice,

    /** @param {Wire.Game} game */
    show(game) {
      fill(diceLabel, t(`dice-${diceKind(game)}`));
      pad.show(game);
    },
  };
}
