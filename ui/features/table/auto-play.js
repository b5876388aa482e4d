// Throws for everyone, or for the seats of those who have stepped away.

import { fill, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { timing } from '../../core/pace.js';
import { button, checkbox, toolButton } from '../../widgets/controls.js';
import { openFormDialog } from '../../widgets/dialog.js';
import { submitButton } from '../../widgets/form.js';
import { icon } from '../../widgets/icons.js';
import { playerName } from '../../widgets/names.js';

/** @type {Map<string, Set<number>>} Each game's seats outlive the screen, but not the app. */
const seatsByGame = new Map();

/**
 * @param {{ game: () => Wire.Game, isBusy: () => boolean, throwVirtual: () => void }} session
 * @param {() => void} onSeatsChanged
 */
export function createAutoPlay(session, onSeatsChanged) {
  const seats = seatsByGame.get(session.game().id) ?? new Set();
  seatsByGame.set(session.game().id, seats);
  const control = toolButton('play', t('table-auto'), choose, { id: 'auto' });
  let paused = seats.size > 0;
  let timer = 0;

  /** Throws after a short gap if it is an automatic seat's turn. */
  function proceed() {
    clearTimeout(timer);
    const label = seats.size === 0 ? t('table-auto') : paused ? t('table-auto-paused') : t('table-auto-on');
    fill(
      set(control, { 'aria-pressed': String(seats.size > 0) }),
      icon(paused ? 'pause' : 'play'),
      h('span', {}, label),
    );
    const { turn } = session.game();
    if (paused || turn === null || !seats.has(turn) || session.isBusy()) return;
    timer = setTimeout(
      () => (document.querySelector('dialog') || session.isBusy() ? proceed() : session.throwVirtual()),
      timing('auto-gap'),
    );
  }

  /** @param {Iterable<number>} chosen */
  function setSeats(chosen) {
    seats.clear();
    for (const seat of chosen) seats.add(seat);
    paused = false;
    onSeatsChanged();
    proceed();
  }

  function choose() {
    const game = session.game();
    const boxes = game.players.map((_, seat) => checkbox(playerName(game, seat), seats.has(seat)));
    const ticked = () => setSeats([...boxes.keys()].filter((seat) => boxes[seat].input.checked));
    /** @param {Iterable<number>} chosen */
    function finish(chosen) {
      dialog.close();
      setSeats(chosen);
    }
    const dialog = openFormDialog(
      { title: t('table-auto-title'), submit: ticked },
      h('p', {}, t('table-auto-text')),
      h(
        'div',
        'checkboxes',
        boxes.map(({ node }) => node),
      ),
      h(
        'div',
        'actions',
        button(t('table-auto-nobody'), () => finish([])),
        button(t('table-auto-everyone'), () => finish(boxes.keys()), { id: 'auto-everyone' }),
        submitButton(t('table-auto-ticked')),
      ),
    );
  }

  return {
    control,
    seats,
    proceed,
    toggleEveryone: () => setSeats(seats.size > 0 ? [] : session.game().players.keys()),
    /** Until somebody throws by hand. */
    pause() {
      clearTimeout(timer);
      paused = seats.size > 0;
    },
    resume: () => (paused = false),
  };
}
