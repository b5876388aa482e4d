// Putting a game's data into words.

import { formatDate, hasMessage, t } from '../core/i18n.js';

/** @typedef {{ players: { name: string, unnamed: boolean, computer?: Wire.ComputerStrength | null }[] }} Seated */

const SENTENCE_LETTERS = 22;

/** @type {Wire.Tier[]} In the customary order; a game's own order is its `tiers`. */
export const TIERS = ['duitang', 'sanhong', 'sijin', 'erju', 'yixiu'];

/**
 * @param {Seated} game
 * @param {number} seat
 */
export function playerName({ players }, seat) {
  const { name, unnamed, computer } = players[seat];
  if (computer) return t('player-computer', { number: seat + 1 });
  if (unnamed) return t('player-default', { number: seat + 1 });
  const hasNamesake = players.some((other, index) => index !== seat && other.name === name);
  return hasNamesake ? t('player-namesake', { name, number: seat + 1 }) : name;
}

/**
 * Cuts text to about the width of so many small letters.
 * @param {string} text
 * @param {number} letters
 */
export function shorten(text, letters) {
  let width = 0;
  const kept = [...text].filter(
    (character) => (width += character > '\u2e7f' || 'MW'.includes(character) ? 2 : 1) <= letters,
  );
  return width <= letters ? text : `${kept.slice(0, -1).join('').trim()}…`;
}

/**
 * A player's name for use inside a sentence.
 * @param {Seated} game
 * @param {number} seat
 */
export function shortName(game, seat) {
  return shorten(playerName(game, seat), SENTENCE_LETTERS);
}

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

/**
 * Prizes won against what fair dice would have won, such as "+12%".
 * @param {Wire.Person} person
 */
export function luck({ thrownPrizes, expectedPrizes }) {
  if (expectedPrizes < 1) return '–';
  return (thrownPrizes / expectedPrizes - 1).toLocaleString('en', { style: 'percent', signDisplay: 'exceptZero' });
}

/**
 * A person's name, with enough to tell them from a namesake in the same list.
 * @param {Wire.Person} person
 * @param {Wire.Person[]} others
 */
export function personLabel({ id, name, games, lastPlayed }, others) {
  if (!others.some((other) => other.name === name && other.id !== id)) return name;
  return t('person-namesake', { name, games, date: lastPlayed ?? '' });
}

/**
 * A chance in words. Rounding never makes the uncertain look certain.
 * @param {number} chance
 * @param {number} [decimals]
 */
export function percent(chance, decimals = 0) {
  const [shown, step] = [(chance * 100).toFixed(decimals), 10 ** -decimals];
  if (Number(shown) === 0 && chance > 1e-12) return `<${step.toFixed(decimals)}%`;
  if (Number(shown) === 100 && chance < 1 - 1e-9) return `>${(100 - step).toFixed(decimals)}%`;
  return `${shown}%`;
}

/**
 * A gain or a loss, with its sign.
 * @param {number} value
 * @param {number} [decimals]
 */
export function signed(value, decimals = 0) {
  const size = Math.abs(value).toFixed(decimals);
  return Number(size) === 0 ? size : `${value < 0 ? '−' : '+'}${size}`;
}
