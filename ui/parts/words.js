// Putting a game's data into words.

import { formatDate, t } from '../core/i18n.js';

/** @type {Wire.Tier[]} From the largest prize to the smallest. */
export const TIERS = ['duitang', 'sanhong', 'sijin', 'erju', 'yixiu'];

/**
 * @param {{ players: Wire.Player[] }} game
 * @param {number} seat
 */
export function playerName({ players }, seat) {
  const { name, unnamed } = players[seat];
  if (unnamed) return t('player-default', { number: seat + 1 });
  const hasNamesake = players.some((other, index) => index !== seat && other.name === name);
  return hasNamesake ? t('player-namesake', { name, number: seat + 1 }) : name;
}

/** @param {Wire.Game} game */
export function gameTitle(game) {
  return game.title ?? t('game-untitled', { date: formatDate(game.playedOn) });
}

/** @param {Wire.Prizes} prizes */
export function total(prizes) {
  return TIERS.reduce((sum, tier) => sum + prizes[tier], 0);
}

/**
 * What a throw was, such as 二举.
 * @param {Wire.Outcome} outcome
 */
export function throwName({ kind, levelName }) {
  return kind === 'void' ? t('throw-void') : t(`level-${levelName ?? 'nothing'}`);
}

/**
 * What a throw did, as a sentence.
 * @param {Wire.Game} game
 * @param {Wire.Outcome} outcome
 */
export function awardText(game, { award, kind, seat, tier, toBeat }) {
  const ownThrow = award === 'below-crown' && toBeat?.seat === seat;
  return t(`award-${kind === 'void' ? 'void' : ownThrow ? 'below-own' : award}`, {
    name: playerName(game, seat),
    tier: tier ? t(`tier-${tier}`) : '',
    holder: toBeat ? playerName(game, toBeat.seat) : '',
  });
}

/** @param {Wire.Outcome} outcome */
export function changesCrown({ award }) {
  return award === 'crowned' || award === 'took-crown' || award === 'improved-crown';
}
