// Changing between real and virtual dice in play, for the table or for single seats.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button, checkbox, choice } from '../../widgets/controls.js';
import { openDialog } from '../../widgets/dialog.js';
import { playerName } from '../../widgets/names.js';
import { diceKind } from './dice-kind.js';

/** @param {import('./session.js').Session} session */
export function openDiceChoice(session) {
  const game = session.game();

  /** @type {(real: boolean, seat?: number) => Promise<void>} */
  const choose = (real, seat) => session.send(() => api.setDice({ gameId: game.id, real, seat })).finally(show);

  const table = choice({
    name: 'table-dice',
    label: t('dice-everyone'),
    options: ['real', 'virtual'].map((kind) => [kind, t(`dice-${kind}`)]),
    value: diceKind(game),
    onchange: (kind) => choose(kind === 'real'),
  });
  const seats = game.players.map(({ realDice }, seat) =>
    checkbox(playerName(game, seat), realDice, (real) => choose(real, seat)),
  );

  function show() {
    const now = session.game();
    table.querySelectorAll('input').forEach((input) => (input.checked = input.value === diceKind(now)));
    seats.forEach(({ input }, seat) => (input.checked = now.players[seat].realDice));
  }

  const dialog = openDialog(
    { title: t('dice-title'), className: 'dice-choice' },
    table,
    h('p', 'fine', t('dice-seats')),
    h(
      'div',
      'checkboxes',
      seats.map(({ node }) => node),
    ),
    h(
      'div',
      'actions',
      button(t('dice-done'), () => dialog.close(), { class: 'button primary' }),
    ),
  );
}
