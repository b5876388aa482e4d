// Putting a score sheet into words.

import { t } from '../../core/i18n.js';
import { shortName } from '../../widgets/names.js';
import { rankName } from './cards.js';

/** How much of a name fits on a button. */
export const OFFER_LETTERS = 14;

/** @param {Wire.Combination} combination */
export function combinationName({ shape, rank, top }) {
  return t(`shape-${shape}`, { rank: rank === top ? rankName(rank) : `${rankName(rank)}–${rankName(top)}` });
}

/** @param {Wire.DoudizhuCall} call With the note that a play outside competition rules gets. */
export function notedCallText(call) {
  return call.casual ? t('doudizhu-casual-play', { play: callText(call) }) : callText(call);
}

/** @param {Wire.DoudizhuCall} call */
export function callText(call) {
  return call.said === 'play' ? combinationName(call.combination) : t(`said-${call.said}`, call);
}

/**
 * Everything that a hand's points were made of, the base first.
 * @param {Wire.CardGame} game
 * @param {Wire.HandInPlay | Wire.DoudizhuRecord} shown
 */
export function breakdown(game, { hand: { doubled, settings }, scored, breakdown: factors }) {
  if (!scored) return [];
  const { base, capped } = scored;
  return [
    settings.wild ? t('doudizhu-wild-base', { plain: settings.base, base }) : `${t('doudizhu-base')} ${base}`,
    ...factors.map(({ reason, count, times }) => `${t(`factor-${reason}`, { count })} ×${times}`),
    ...doubled.flatMap((did, seat) => (did ? [t('doudizhu-doubled', { name: shortName(game, seat) })] : [])),
    ...(capped ? [t('doudizhu-capped', { cap: settings.cap })] : []),
  ];
}

/** @param {Wire.Doudizhu} sheet */
export function promptText({ game, stage, inPlay, records }) {
  if (!inPlay) return records.length > 0 && !records[records.length - 1].scored ? t('prompt-void') : t('prompt-idle');
  const { turn, tally, settings, wild } = inPlay.hand;
  if (tally) return t(`prompt-won-${tally.winner}`);
  const name = shortName(game, turn ?? 0);
  if (stage !== 'playing') return t(`prompt-${stage}`, { name });
  if (settings.wild && wild === null) return t('prompt-wild');
  return inPlay.toBeat ? t('prompt-beat', { name, play: combinationName(inPlay.toBeat) }) : t('prompt-lead', { name });
}

/**
 * A player's offer, and what it would do at this table.
 * @type {(sheet: Wire.Doudizhu, offer: Wire.DoudizhuOffer) => [string, string]}
 */
export function offerWords({ game, stage, inPlay }, { kind, seat, points, stake, then }) {
  if (kind === 'bid') return [t('said-bid', { points }), t('offer-stake', { stake })];
  if (kind === 'rob') return [t('said-rob'), t('offer-rob', { stake })];
  if (kind === 'double')
    return [t('offer-double', { name: shortName(game, seat ?? 0, OFFER_LETTERS) }), t('offer-stake', { stake })];
  if (stage === 'playing') return [t('said-pass'), t('offer-pass')];
  const label = stage === 'bidding' ? t('said-no-bid') : t('said-no-rob');
  const landlord = shortName(game, inPlay?.hand.landlord ?? 0);
  return [label, then === stage ? t('offer-next') : t(`offer-then-${then}`, { name: landlord })];
}

/** @param {Wire.Doudizhu} sheet How long whoever is to speak has, if the table keeps time. */
export function callSeconds({ stage, inPlay }) {
  return stage === 'bidding' || stage === 'robbing' ? (inPlay?.hand.settings.bidSeconds ?? null) : null;
}
