// Seating the people of an earlier game again.

import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button } from '../../widgets/controls.js';
import { confirmFirst } from '../../widgets/dialog.js';
import { icon } from '../../widgets/icons.js';
import { shortName } from '../../widgets/names.js';
import { listText } from '../results/index.js';
import { joined, plainName, seatsOf } from '../seats/index.js';

/**
 * @param {Wire.Game} game
 * @param {Wire.Presence} wanted
 */
function namesOf(game, wanted) {
  const names = game.players.flatMap(({ presence }, seat) => (presence === wanted ? [shortName(game, seat)] : []));
  return listText(names);
}

/** @param {Wire.Game} game Says who was sitting out at its end, and so gets no seat. */
export function whoSatOut(game) {
  const names = namesOf(game, 'sitting-out');
  return names && t('setup-sat-out', { names });
}

/**
 * @param {Wire.Game} game
 * @param {ReturnType<typeof import('../seats/index.js').createSeats>} seats
 */
export function lastTimeButton(game, seats) {
  async function seatAgain() {
    const people = seatsOf(game);
    const wouldLoseNames = joined(people, seats.all.filter(plainName)).length > people.filter(plainName).length;
    const question = { title: t('same-people'), text: t('setup-replace-names'), action: t('setup-replace') };
    if (!wouldLoseNames || (await confirmFirst(question))) seats.replace(people, whoSatOut(game));
  }
  const names = namesOf(game, 'playing');
  const label = [icon('people'), h('span', {}, t('same-people')), h('span', 'clip', names)];
  return button(label, seatAgain, { id: 'again', class: 'button last-time', title: names });
}
