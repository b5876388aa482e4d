// What happened in a Bobing game, as sentences.

import { isolate } from '../../core/bidi.js';
import { t } from '../../core/i18n.js';
import { shortName } from '../../widgets/names.js';
import { customName, isBelowTitle, isContest, itemOf, prizesText, throwName, tierName, total } from './words.js';

/** @typedef {Exclude<Wire.LogEntry, { entry: 'throw' }>} Aside Something other than a throw. */

/** @type {Wire.Outcome['award'][]} */
const CROWN_CHANGES = ['crowned', 'took-crown', 'improved-crown', 'lowered-crown', 'lost-crown'];

/** @param {Wire.Outcome} outcome */
export const changesCrown = ({ award }) => CROWN_CHANGES.includes(award);

/**
 * Whether this throw ended a ranked game, or closed a contest's last round that nobody won with a title throw.
 * @param {Wire.Game} game
 * @param {Wire.Outcome} outcome
 */
export function decidesContest({ ranking, rolls, status, zhuangyuan }, { deciding, number }) {
  if (!deciding || number !== rolls || zhuangyuan === null) return false;
  return ranking ? status === 'finished' : isBelowTitle(zhuangyuan.levelName);
}

/** @type {(game: Wire.Game, entry: Aside) => string} */
function subjectOf(game, entry) {
  if ('tier' in entry) return tierName(game, entry.tier);
  if ('dice' in entry) return entry.dice.join('');
  if ('prizes' in entry) return prizesText(game, entry.prizes);
  return 'customs' in entry ? entry.customs.map(customName).join(t('list-semicolon')) : '';
}

/** @type {(game: Wire.Game, entry: Aside & { entry: 'mend-crown' }) => string} */
function mendingText(game, { mistaken, champion }) {
  /** @param {Wire.SeatThrow} thrown */
  const words = ({ seat, dice }) => ({ name: shortName(game, seat), what: dice.join('') });
  const now = champion ? t('entry-set-crown', words(champion)) : t('entry-vacate-crown');
  return mistaken ? [t('entry-mistaken', words(mistaken)), now].join(' · ') : now;
}

/** @type {(game: Wire.Game, entry: Aside) => string} */
export function entryText(game, entry) {
  if (entry.entry === 'mend-crown') return mendingText(game, entry);
  if (entry.entry === 'customs' && entry.customs.length === 0) return t('entry-no-customs');
  return t(`entry-${entry.entry === 'presence' ? entry.presence : entry.entry}`, {
    name: 'seat' in entry ? shortName(game, entry.seat) : '',
    other: 'to' in entry ? shortName(game, entry.to) : '',
    round: 'round' in entry ? entry.round : '',
    what: subjectOf(game, entry),
  });
}

/** @type {(game: Wire.Game, outcome: Wire.Outcome) => string} Until the end, a title throw only leads. */
function rankedAwardKind(game, outcome) {
  if (decidesContest(game, outcome)) return game.banquet ? 'first' : 'ranked';
  if (outcome.kind === 'void') return 'void';
  if (outcome.award === 'improved-crown') return 'leads-further';
  return changesCrown(outcome) ? 'leads' : 'deciding';
}

/** @type {(game: Wire.Game, outcome: Wire.Outcome) => string} Which `award-` message tells of a throw. */
function awardKind(game, outcome) {
  const { award, costsTurn, deciding, kind, seat, tier, toBeat } = outcome;
  if (game.ranking) return rankedAwardKind(game, outcome);
  if (decidesContest(game, outcome)) return 'decided';
  if (kind === 'void') return costsTurn ? 'void-costs-turn' : 'void';
  if (deciding && tier !== 'zhuangyuan') return 'deciding';
  if (award === 'below-crown' && toBeat?.seat === seat) return 'below-own';
  if (award === 'prize' && itemOf(game, tier)) return 'item';
  return award === 'sold-out' && isContest(game) ? 'nothing' : award;
}

/**
 * What a throw did.
 * @param {Wire.Game} game
 * @param {Wire.Outcome} outcome
 */
export function awardText(game, outcome) {
  const { passedTo, seat, tier, toBeat } = outcome;
  const kind = awardKind(game, outcome);
  const holder = decidesContest(game, outcome) ? game.zhuangyuan : (passedTo ?? toBeat);
  return t(`award-${kind}`, {
    item: itemOf(game, tier) ?? '',
    name: shortName(game, seat),
    throw: throwName(game, outcome),
    tier: tier ? tierName(game, tier) : '',
    holder: holder ? shortName(game, holder.seat) : '',
  });
}

/** @type {(game: Wire.Game, extra: Wire.Prizes) => string} By its item, unless there are several to list. */
function extraText(game, extra) {
  const [tier, ...others] = game.tiers.filter((own) => extra[own] > 0);
  const item = others.length === 0 && itemOf(game, tier);
  return item ? `${isolate(item)}\u00a0×${extra[tier]}` : prizesText(game, extra);
}

/**
 * What else came of a throw: a title that nothing beats, prizes through a custom, and turns skipped.
 * @param {Wire.Game} game
 * @param {Wire.Outcome} outcome
 */
export function asideTexts(game, outcome) {
  const { award, extra, level, seat, skipped } = outcome;
  const holder = game.zhuangyuan;
  const isUnbeatable = changesCrown(outcome) && holder?.unbeatable && holder.seat === seat && holder.level === level;
  const won = { name: shortName(game, seat), prizes: extraText(game, extra) };
  return [
    // In a ranked game an equal throw can still win, by the second best.
    ...(isUnbeatable && !game.ranking ? [t('aside-unbeatable')] : []),
    ...(total(extra) > 0 ? [t(award === 'sold-out' ? 'aside-only-extra' : 'aside-extra', won)] : []),
    ...skipped.map((own) => t('aside-skipped', { name: shortName(game, own) })),
  ];
}

/** @type {(game: Wire.Game, best: Wire.Zhuangyuan) => string} The best throw of a contest's last round. */
export const decidingThrowName = (game, { dice, levelName }) =>
  throwName(game, /** @type {Wire.Outcome} */ ({ kind: 'real', deciding: true, dice, levelName }));
