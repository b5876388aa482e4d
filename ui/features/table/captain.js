// A captain's pad and Undo. Guests' phones are spared loading it.

import { REPEATS, runAction } from '../../core/action.js';
import { h, loadStylesheet } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { createMoveQueue } from '../../core/moves.js';
import { noticePlace, showNotice } from '../../core/notice.js';
import { toolButton } from '../../widgets/controls.js';
import { createPad } from './pad.js';
import { undoneText } from './undone.js';

/**
 * @param {() => Wire.PhoneShown & { kind: 'bobing' }} latest
 * @param {import('../phone/index.js').Send} send
 */
export async function createCaptain(latest, send) {
  await loadStylesheet('features/table/captain.css');
  const undos = createMoveQueue();
  const pad = createPad(latest().game, record);
  const undoButton = toolButton('undo', t('phone-undo'), undo, { id: 'undo', ...REPEATS });
  const refereeing = h('fieldset', 'refereeing', pad.node, undoButton);

  /** @param {import('./pad.js').Note} note It is the whole pad's action, as another before it has counted would name the same revision. */
  function record(note) {
    const { game } = latest();
    const { dice, seat } = note(game);
    return runAction(refereeing, () =>
      send(game, seat === undefined ? { do: 'record', dice } : { do: 'record-winner', seat, dice }),
    );
  }

  async function undo() {
    if (pad.isStarted()) return pad.clear();
    await undos.submit(undoThrow, { isDependent: true });
  }

  async function undoThrow() {
    const { game, last } = latest();
    await send(game, { do: 'undo-throw' });
    if (last) showNotice(undoneText(game, [{ entry: 'throw', ...last }]));
  }

  return {
    nodes: [noticePlace(), refereeing],
    show() {
      const { game, canUndoThrow } = latest();
      pad.show(game);
      pad.node.hidden = game.turn === null;
      undoButton.disabled = !canUndoThrow;
    },
  };
}
