// Throws for everyone, or for the seats of those who have stepped away.

import { fill, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { timing } from '../../core/pace.js';
import { showNotice } from '../../core/notice.js';
import { isTouch } from '../../core/pointer.js';
import { button, checkbox, toolButton } from '../../widgets/controls.js';
import { openFormDialog } from '../../widgets/dialog.js';
import { submitButton } from '../../widgets/form.js';
import { icon } from '../../widgets/icons.js';
import { playerName } from '../../widgets/names.js';
import { diceKind } from './dice-kind.js';

/** @typedef {number[] | 'everyone'} Chosen Everyone includes whoever joins later. */

/** @type {Map<string, Chosen>} Each game's choice outlives the screen, but not the app. */
const chosenByGame = new Map();

/** @type {(isOn: boolean, isPaused: boolean) => string} A phone has room for one word, and no Space to mention. */
function label(isOn, isPaused) {
  if (isTouch()) return isPaused ? t('table-auto-paused-touch') : t('table-auto');
  if (isPaused) return t('table-auto-paused');
  return isOn ? t('table-auto-on') : t('table-auto');
}

/**
 * @param {import('./session.js').Session} session
 * @param {() => void} onSeatsChanged
 */
export function createAutoPlay(session, onSeatsChanged) {
  const control = toolButton('play', t('table-auto'), choose, { id: 'auto' });
  let paused = seatsNow().size > 0;
  let timer = 0;

  /** Real dice are never thrown for anyone. */
  function seatsNow() {
    const { id, players } = session.game();
    const chosen = chosenByGame.get(id) ?? [];
    return new Set((chosen === 'everyone' ? [...players.keys()] : chosen).filter((seat) => !players[seat]?.realDice));
  }

  /** Throws after a short gap if it is an automatic seat's turn. */
  function proceed() {
    clearTimeout(timer);
    const seats = seatsNow();
    const isAllReal = diceKind(session.game()) === 'real';
    // Or a change back to virtual dice, an hour later, would set it going by itself.
    if (isAllReal) chosenByGame.delete(session.game().id);
    paused &&= seats.size > 0;
    fill(
      set(control, { 'aria-pressed': String(seats.size > 0), hidden: isAllReal }),
      icon(paused ? 'pause' : 'play'),
      h('span', {}, label(seats.size > 0, paused)),
    );
    const { turn } = session.game();
    if (paused || turn === null || !seats.has(turn) || session.isBusy()) return;
    timer = setTimeout(
      () => (document.querySelector('dialog') || session.isBusy() ? proceed() : session.throwVirtual()),
      timing('auto-gap'),
    );
  }

  /** @param {Chosen} chosen */
  function setSeats(chosen) {
    chosenByGame.set(session.game().id, chosen);
    paused = false;
    onSeatsChanged();
    proceed();
  }

  function choose() {
    const game = session.game();
    const boxes = game.players.map((_, seat) => checkbox(playerName(game, seat), seatsNow().has(seat)));
    boxes.forEach(({ input }, seat) => (input.disabled = game.players[seat].realDice));
    function ticked() {
      const isEveryone = boxes.every(({ input }) => input.checked || input.disabled);
      setSeats(isEveryone ? 'everyone' : [...boxes.keys()].filter((seat) => boxes[seat].input.checked));
    }
    /** @param {Chosen} chosen */
    function finish(chosen) {
      dialog.close();
      setSeats(chosen);
    }
    const dialog = openFormDialog(
      { title: t('table-auto-title'), submit: ticked },
      h('p', {}, t('table-auto-text')),
      diceKind(game) === 'mixed' && h('p', 'fine', t('table-auto-real')),
      h(
        'div',
        'checkboxes',
        boxes.map(({ node }) => node),
      ),
      h(
        'div',
        'actions',
        button(t('table-auto-nobody'), () => finish([])),
        button(t('table-auto-everyone'), () => finish('everyone'), { id: 'auto-everyone' }),
        submitButton(t('table-auto-ticked')),
      ),
    );
  }

  return {
    control,
    seats: seatsNow,
    proceed,
    toggleEveryone() {
      if (diceKind(session.game()) === 'real') showNotice(t('table-auto-real'));
      else setSeats(seatsNow().size > 0 ? [] : 'everyone');
    },
    isPaused: () => paused,
    /** Until somebody throws by hand. */
    pause() {
      clearTimeout(timer);
      paused = seatsNow().size > 0;
    },
    resume() {
      paused = false;
      proceed();
    },
  };
}
