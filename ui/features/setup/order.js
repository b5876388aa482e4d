// Leaving the order of play to chance.

import { REPEATS } from '../../core/action.js';
import { t } from '../../core/i18n.js';
import { toolButton } from '../../widgets/controls.js';
import { shortName } from '../../widgets/names.js';
import { plainName } from '../seats/index.js';

/** @param {number} count */
const anyOf = (count) => Math.floor(Math.random() * count);

/** @param {ReturnType<typeof import('../seats/index.js').createSeats>} seats */
export function orderTools(seats) {
  function shuffle() {
    const bag = [...seats.all];
    seats.replace(seats.all.map(() => bag.splice(anyOf(bag.length), 1)[0]));
  }

  /** People keep their neighbours, as they are already sitting round the bowl. */
  function drawStarter() {
    const first = anyOf(seats.all.length);
    const players = seats.all.map((seat) => ({ name: plainName(seat), unnamed: !plainName(seat) }));
    const news = players[first].unnamed
      ? t('setup-drawn-seat', { number: first + 1 })
      : t('setup-drawn', { name: shortName({ players: [players[first]] }, 0) });
    seats.replace([...seats.all.slice(first), ...seats.all.slice(0, first)], news);
  }

  return [
    toolButton('shuffle', t('setup-shuffle'), shuffle, { id: 'shuffle', ...REPEATS }),
    toolButton('award', t('setup-draw'), drawStarter, { id: 'draw-starter' }),
  ];
}
