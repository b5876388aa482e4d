// A person's totals in words, where a part of them may be unknown.

import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { diceRow } from '../../widgets/pieces.js';
import { total } from '../results/index.js';

/** @param {Wire.Person} person */
export function prizeTotal({ prizes, games, gamesWithUnknownPrizes }) {
  return games > 0 && gamesWithUnknownPrizes === games ? t('record-unknown') : total(prizes);
}

/** @param {Wire.Person} person Their best throw, and the game that it fell in. */
export function bestThrow({ bestThrow: withFaces, bestNamedThrow: named }) {
  const best = named ?? withFaces;
  if (!best) return null;
  const node = h('span', {}, !named && withFaces && [diceRow(withFaces.dice), ' '], t(`level-${best.levelName}`));
  return { gameId: best.gameId, node };
}
