// What a Bobing game's tables, prizes and throws are called.

import { isolate } from '../../core/bidi.js';
import { formatDate, hasMessage, t } from '../../core/i18n.js';

/** @type {Wire.Tier[]} In the customary order; a game's own order is its `tiers`. */
export const TIERS = ['duitang', 'sanhong', 'sijin', 'erju', 'yixiu'];

/** @typedef {{ playedOn: string, yearOnly?: boolean }} Dated */

/** @param {Dated} game The year alone, where the day is not known. */
export const gameDate = ({ playedOn, yearOnly }) => formatDate(playedOn, yearOnly ? { year: 'numeric' } : undefined);

/** @param {Wire.Game} game Empty where it is not known who played. */
export const playersText = ({ players, unknown }) =>
  unknown.players ? '' : t('player-count', { count: players.length });

/** @param {Wire.Game} game */
export const noChampionText = ({ unknown }) => (unknown.champion ? t('champion-unknown') : t('title-is-vacant'));

/** @param {Dated & { title: string | null, banquet?: Wire.BanquetPlace | null, startPool?: Wire.Prizes }} game */
export function gameTitle(game) {
  const { title, banquet, startPool } = game;
  const table = banquet?.table && tableName(banquet.table);
  const contest = table && startPool && total(startPool) === 0 && t('table-contest', { table });
  const place = banquet && (contest || table || t('banquet-final'));
  return [place, title ? isolate(title) : t('game-untitled', { date: gameDate(game) })].filter(Boolean).join(' · ');
}

/** @param {Wire.BanquetPlace} banquet Where a game leads back to: a heat to the final, which has its podium. */
export const banquetPlace = ({ id, table }) => (table === null ? `banquet/${id}/final` : `banquet/${id}`);

/** @param {string} name */
export function tableName(name) {
  return /^\d+$/.test(name) ? t('table-numbered', { number: name }) : isolate(name);
}

/**
 * The rule set's own `<kind>-<rules>-<name>` message if it has one, or else `<kind>-<name>`.
 * @param {{ rules: string }} ruleSet
 * @param {'tier' | 'level'} kind
 * @param {string} name
 */
export function under({ rules }, kind, name) {
  return t(hasMessage(`${kind}-${rules}-${name}`) ? `${kind}-${rules}-${name}` : `${kind}-${name}`);
}

/** @type {(ruleSet: { rules: string }, tier: Wire.Reward) => string} */
export const tierName = (ruleSet, tier) => under(ruleSet, 'tier', tier);

/** @type {(ruleSet: { rules: string }, tier: Wire.Reward) => string} "One red 4"; empty where the name says it. */
export const tierMeaning = (ruleSet, tier) => under(ruleSet, 'tier', `${tier}.meaning`);

/** @param {string} name */
export const customName = (name) => t(`custom-${name}`);

/** @type {(game: Wire.Game, tier: Wire.Reward | null) => string | undefined} What a tier's prize really is. */
export const itemOf = (game, tier) => game.items?.find((item) => item.tier === tier)?.item;

/** @param {Wire.Prizes} prizes */
export function total(prizes) {
  return TIERS.reduce((sum, tier) => sum + prizes[tier], 0);
}

/** @param {Wire.Game} game Whether only the title was ever at stake. */
export const isContest = (game) => total(game.startPool) === 0 && (!game.byHand || game.typedOver);

/** @param {string[]} parts */
export const listText = (parts) => parts.join(t('list-comma'));

/**
 * Such as 二举 ×2、一秀 ×1.
 * @param {Wire.Game} game
 * @param {Wire.Prizes} prizes
 */
export function prizesText(game, prizes) {
  const won = game.tiers.filter((tier) => prizes[tier] > 0);
  return listText(won.map((tier) => `${tierName(game, tier)}\u00a0×${prizes[tier]}`));
}

/**
 * A called throw, such as `sijin+yixiu`.
 * @param {{ rules: string }} ruleSet
 * @param {string} call
 */
export function callName(ruleSet, call) {
  const [level, extra] = call.split('+').map((name) => under(ruleSet, 'level', name));
  return extra ? t('throw-carried', { level, extra }) : level;
}

/** @param {string | null} levelName Such a throw takes the title only as the best of a contest's last round. */
export const isBelowTitle = (levelName) => levelName === 'nothing' || TIERS.some((tier) => tier === levelName);

/**
 * A throw by what a contest's last round compares: its level, then its sum.
 * @param {{ rules: string }} ruleSet
 * @param {string} levelName
 * @param {number[]} dice
 */
function rankedName(ruleSet, levelName, dice) {
  const points = dice.reduce((sum, face) => sum + face, 0);
  if (levelName === 'nothing') return t('throw-points', { points });
  return t('throw-level-points', { level: under(ruleSet, 'level', levelName), points });
}

/**
 * A ranked throw. Only those below the title are told apart by their sums.
 * @type {(ruleSet: { rules: string }, levelName: string, dice: number[]) => string}
 */
export const markName = (ruleSet, levelName, dice) =>
  isBelowTitle(levelName) ? rankedName(ruleSet, levelName, dice) : under(ruleSet, 'level', levelName);

/**
 * What a throw was, such as 二举.
 * @param {Wire.Game} game
 * @param {Wire.Outcome} outcome
 */
export function throwName(game, { kind, called, deciding, dice, levelName }) {
  if (kind === 'void') return t('throw-void');
  if (called) return callName(game, called);
  if (deciding && dice && levelName && isBelowTitle(levelName)) return rankedName(game, levelName, dice);
  return under(game, 'level', levelName ?? 'nothing');
}

/**
 * What the title is held with; empty where that is not known.
 * @param {{ rules: string, ending?: string }} ruleSet
 * @param {{ dice: number[] | null, levelName: string | null }} holder
 */
export function titleThrowName(ruleSet, { dice, levelName }) {
  if (!levelName) return '';
  if (dice && ruleSet.ending === 'ranked') return markName(ruleSet, levelName, dice);
  if (dice && isBelowTitle(levelName)) return t('throw-best', { throw: rankedName(ruleSet, levelName, dice) });
  return under(ruleSet, 'level', levelName);
}
