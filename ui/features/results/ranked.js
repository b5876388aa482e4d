// The standings of a ranked game.

import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { diceRow } from '../../widgets/pieces.js';
import { markName } from './words.js';

/** @typedef {{ dice: Wire.Dice | null, name: string, isTieOff: boolean }} RankedThrow A void one has no dice. */
/** @typedef {{ seat: number, place: number | null, throws: RankedThrow[] }} Standing The best throw is first. */

/**
 * Everyone, best first. Whoever has not thrown, or is not named on the sheet, has no place.
 * @param {Wire.Game} game
 * @returns {Standing[]}
 */
export function standings(game) {
  const ranking = game.ranking ?? [];
  const placed = ranking.map((seat, index) => {
    const throws = game.rankedThrows[index].map((dice, number) => ({
      dice,
      name: dice ? markName(game, game.rankedLevels[index][number] ?? 'nothing', dice) : t('throw-void'),
      isTieOff: number >= (game.laps ?? 1),
    }));
    return { seat, place: throws.length > 0 || game.byHand ? index + 1 : null, throws };
  });
  const others = [...game.players.keys()].filter((seat) => !ranking.includes(seat));
  return [...placed, ...others.map((seat) => ({ seat, place: null, throws: [] }))];
}

/** @type {(game: Wire.Game, seat: number) => string} */
export function placeText(game, seat) {
  const place = standings(game).find((own) => own.seat === seat)?.place;
  return place ? t('ranked-place', { place, count: game.players.length }) : t('ranked-no-throw');
}

/** @param {RankedThrow} thrown */
export function rankedThrow({ dice, name, isTieOff }) {
  return h(
    'span',
    { class: 'ranked-throw', title: name },
    dice && diceRow(dice),
    h('span', 'mark clip', isTieOff && `${t('ranked-tie-off')} · `, name),
  );
}
