// Putting a Bobing game's data into words.

import { formatDate, hasMessage, t } from '../../core/i18n.js';
import { shortName } from '../../widgets/names.js';

/** @type {Wire.Tier[]} In the customary order; a game's own order is its `tiers`. */
export const TIERS = ['duitang', 'sanhong', 'sijin', 'erju', 'yixiu'];

/** @param {{ title: string | null, playedOn: string, banquet?: Wire.BanquetPlace | null }} game */
export function gameTitle({ title, playedOn, banquet }) {
  const place = banquet && (banquet.table === null ? t('banquet-final') : tableName(banquet.table));
  return [place, title ?? t('game-untitled', { date: formatDate(playedOn) })].filter(Boolean).join(' · ');
}

/** @param {string} name */
export function tableName(name) {
  return /^\d+$/.test(name) ? t('table-numbered', { number: name }) : name;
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

/** @type {(game: Wire.Game, tier: Wire.Reward | null) => string | undefined} What a tier's prize really is. */
export const itemOf = (game, tier) => game.items?.find((item) => item.tier === tier)?.item;

/**
 * Something other than a throw, as a sentence.
 * @param {Wire.Game} game
 * @param {Exclude<Wire.LogEntry, { entry: 'throw' }>} entry
 */
export function entryText(game, entry) {
  return t(`entry-${entry.entry === 'presence' ? entry.presence : entry.entry}`, {
    name: 'seat' in entry ? shortName(game, entry.seat) : '',
    other: 'to' in entry ? shortName(game, entry.to) : '',
    what: 'tier' in entry ? tierName(game, entry.tier) : 'dice' in entry ? entry.dice.join('') : '',
  });
}

/** @param {Wire.Prizes} prizes */
export function total(prizes) {
  return TIERS.reduce((sum, tier) => sum + prizes[tier], 0);
}

/**
 * What a throw was, such as 二举.
 * @param {Wire.Game} game
 * @param {Wire.Outcome} outcome
 */
export function throwName(game, { kind, levelName }) {
  return kind === 'void' ? t('throw-void') : under(game, 'level', levelName ?? 'nothing');
}

/**
 * What a throw did, as a sentence.
 * @param {Wire.Game} game
 * @param {Wire.Outcome} outcome
 */
export function awardText(game, { award, kind, seat, tier, toBeat }) {
  const ownThrow = award === 'below-crown' && toBeat?.seat === seat;
  const item = award === 'prize' && itemOf(game, tier);
  const nothingToWin = award === 'sold-out' && total(game.startPool) === 0;
  return t(
    `award-${kind === 'void' ? 'void' : ownThrow ? 'below-own' : item ? 'item' : nothingToWin ? 'nothing' : award}`,
    {
      item: item || '',
      name: shortName(game, seat),
      tier: tier ? tierName(game, tier) : '',
      holder: toBeat ? shortName(game, toBeat.seat) : '',
    },
  );
}

/** @param {Wire.Outcome} outcome */
export function changesCrown({ award }) {
  return award === 'crowned' || award === 'took-crown' || award === 'improved-crown';
}
