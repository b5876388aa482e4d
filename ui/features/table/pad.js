// The referee's pad, at the table and on a captain's phone: one key or tap for each real throw.

import { fill, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { showError } from '../../core/notice.js';
import { preferences, setPreference } from '../../core/preferences.js';
import { button, keyCap } from '../../widgets/controls.js';
import { createCalls } from './calls.js';
import { diceKind, isRealTurn } from './dice-kind.js';
import { createFaces } from './faces.js';
import { createWinners, lastOfRound } from './winners.js';

/**
 * A throw, told from the position that it is played in, which is later than the one showing when keys come fast.
 * With a `seat`, those before it threw blanks.
 * @typedef {(game: Wire.Game) => { dice: Wire.RealThrow, seat?: number }} Note
 */

/** @typedef {ReturnType<typeof createPad>} Pad */

/**
 * @param {Wire.Game} game
 * @param {(note: Note) => unknown} record
 * @param {{ throwButton: HTMLElement, diceButton: HTMLElement }} [virtual] Where virtual dice can be thrown too.
 */
export function createPad(game, record, virtual) {
  const faces = createFaces(note, arrange);
  const calls = createCalls({ call, askForFaces });
  const winners = createWinners(game);
  const blankButton = button([t('level-nothing'), keyCap('0')], () => call('blank'), { id: 'blank' });
  const voidButton = button([t('throw-void'), keyCap('X')], () => note('void'), {
    id: 'void',
    title: t('pad-key-void'),
  });
  const winnersButton = button([t('pad-winners'), keyCap('P')], toggleWinners, { id: 'winners-only' });
  const roundButton = button([t('pad-round'), keyCap('N')], closeRound, { id: 'close-round' });
  const [node, body] = [h('div', { class: 'pad', role: 'group', 'aria-label': t('dice-real') }), h('div', 'pad-body')];
  const hint = h('div', 'entry');
  let arranged = '';

  const kind = () => (virtual ? diceKind(game) : 'real');
  /** Noting only winners would pass over the turns of those with virtual dice. */
  const mayPick = () => kind() === 'real' && !game.needsFaces;
  const isPicking = () => preferences.winnersOnly && mayPick();
  const mayCloseRound = () => isPicking() && (game.phase === 'prizes' || game.phase === 'contest');

  /** @param {Wire.RealThrow} dice */
  function note(dice) {
    const [seat, refusal] = [winners.picked(), winners.refusal()];
    clear();
    return refusal ? showError(refusal) : record(() => ({ dice, seat }));
  }

  /** A refused pick stays, or the faces would be noted for whoever's turn it is. */
  function askForFaces() {
    const refusal = winners.refusal();
    return refusal ? showError(refusal) : faces.open();
  }

  /** @param {string} name */
  function call(name) {
    if (faces.count() > 0) return showError({ code: 'dice-count', found: faces.count() });
    return note(/** @type {Wire.RealThrow} */ (name));
  }

  function closeRound() {
    if (!mayCloseRound()) return showError({ code: game.needsFaces ? 'faces-needed' : 'no-round-to-close' });
    if (faces.count() > 0) return call('blank');
    clear();
    return record((now) => ({ dice: 'blank', seat: lastOfRound(now) }));
  }

  function toggleWinners() {
    const saved = setPreference('winnersOnly', !preferences.winnersOnly);
    clear();
    return saved;
  }

  function clear() {
    winners.clear();
    faces.close();
  }

  function view() {
    if (kind() === 'virtual') return 'strip';
    if (faces.isOpen()) return 'faces';
    if (virtual && !isRealTurn(game)) return 'throw';
    return game.needsFaces ? 'faces' : 'calls';
  }

  /** Nodes move only when the view changes, or they would lose a press that is half made. */
  function arrange() {
    set(winnersButton, { 'aria-pressed': String(isPicking()), hidden: !mayPick() });
    winners.node.hidden = !isPicking();
    roundButton.hidden = !mayCloseRound();
    blankButton.disabled = game.needsFaces;
    body.classList.toggle('carries', !calls.rows[1].hidden);
    const now = view();
    hint.hidden = faces.isOpen();
    faces.slots.hidden = now === 'strip' && !faces.isOpen();
    if (now === arranged) return;
    if (now === 'strip') {
      fill(hint, h('span', {}, t('pad-hint')), virtual?.diceButton);
      fill(body, hint, faces.slots, h('div', 'faces', faces.buttons, blankButton, voidButton));
      fill(node, virtual?.throwButton, body);
    } else {
      const tools = () => h('div', 'pad-tools', virtual?.diceButton, winnersButton, roundButton, voidButton);
      if (!arranged || arranged === 'strip') fill(node, winners.node, body, tools());
      const parts = {
        faces: () => [faces.slots, h('div', 'faces', faces.buttons)],
        throw: () => virtual?.throwButton,
        calls: () => calls.rows,
      };
      fill(body, parts[now]());
    }
    node.dataset.view = arranged = now;
  }

  return {
    node,
    faces,
    winners,
    game: () => game,
    kind,
    mayPick,
    isPicking,
    mayCloseRound,
    askForFaces,
    note,
    call,
    closeRound,
    toggleWinners,
    clear,
    /** Something is half entered. */
    isStarted: () => faces.isOpen() || winners.isStarted(),

    /** @param {Wire.Game} now */
    show(now) {
      game = now;
      calls.show(game);
      winners.show(game);
      if (!isPicking()) winners.clear();
      arrange();
    },
  };
}
