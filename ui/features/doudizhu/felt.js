// The three seats with what each last said or played, and the stakes as their factors.

import { art, fill, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { signed } from '../../widgets/numbers.js';
import { cardBack, fan } from '../../widgets/playing-card.js';
import { seatName } from '../../widgets/seat-name.js';
import { rankCard, rankName } from './cards.js';
import { breakdown, callText } from './words.js';

/** @param {Wire.Doudizhu} sheet The hand being played or, between hands, the last one. */
export const handOnShow = ({ inPlay, records }) => inPlay ?? records[records.length - 1];

export function createFelt() {
  const [seats, stakes] = [h('div', 'felt-seats'), h('div', 'stakes')];
  let drawn = '';
  return {
    seats,
    stakes,
    /** @type {(sheet: Wire.Doudizhu, own?: number | null) => void} `own` is a phone's seat. */
    show(sheet, own) {
      const position = `${sheet.game.revision} ${own}`;
      if (position !== drawn) {
        fill(
          seats,
          sheet.game.players.map((_, seat) => seatCard(sheet, seat, seat === own)),
        );
        fill(stakes, factors(sheet));
      }
      drawn = position;
    },
  };
}

/** @type {(sheet: Wire.Doudizhu, seat: number, isOwn: boolean) => HTMLElement} */
function seatCard(sheet, seat, isOwn) {
  const { game, stage, inPlay, standIns, standings } = sheet;
  const hand = handOnShow(sheet)?.hand;
  const hasRoles = typeof hand?.landlord === 'number' && stage !== 'bidding' && stage !== 'robbing';
  const role = hand?.landlord === seat ? 'landlord' : 'farmer';
  const notes = [
    isOwn && h('small', 'tag own', t('doudizhu-you')),
    stage === 'playing' && h('span', 'cards-left', t('doudizhu-cards-left', { count: inPlay?.cardsLeft[seat] })),
    inPlay?.hand.doubled[seat] && h('small', 'tag', t('said-double')),
    standIns[seat] && h('small', 'tag', t('doudizhu-stand-in')),
  ];
  return h(
    'section',
    {
      class: isOwn ? 'felt-seat panel own-seat' : 'felt-seat panel',
      'aria-current': inPlay?.hand.turn === seat && 'true',
    },
    hasRoles ? set(art(role, 'role'), { alt: t(`doudizhu-${role}`) }) : h('span', 'seat-number role', seat + 1),
    seatName(game, seat),
    h('b', { class: 'felt-total', title: t('total') }, signed(standings[seat].total)),
    h('div', 'felt-notes', notes),
    h('div', 'felt-said', said(sheet, seat)),
  );
}

/** @type {(sheet: Wire.Doudizhu, seat: number) => import('../../core/dom.js').Children} */
function said(sheet, seat) {
  const shown = handOnShow(sheet);
  if (shown?.hand.tally && shown.scored) {
    const score = shown.scored.scores[seat];
    return h('strong', `pops ${score < 0 ? 'loss' : 'gain'}`, signed(score));
  }
  if (!sheet.inPlay) return null;
  const { calls, turn, wild } = sheet.inPlay.hand;
  const isOfStage = (/** @type {Wire.DoudizhuCall} */ call) =>
    sheet.stage !== 'playing' || ['play', 'pass'].includes(call.said);
  const own = calls.filter((call) => call.seat === seat && isOfStage(call)).pop();
  if (!own || seat === turn)
    return sheet.stage === 'playing' && fan(Array.from({ length: sheet.inPlay.cardsLeft[seat] }, cardBack));
  const look = own === calls[calls.length - 1] ? 'pops' : '';
  if (own.said !== 'play') return h('span', `bubble ${look}`, callText(own));
  return h('div', look, fan(own.cards.map((rank) => rankCard(rank, wild))), h('p', {}, callText(own)));
}

/** @param {Wire.Doudizhu} sheet */
function factors(sheet) {
  const shown = handOnShow(sheet);
  if (!shown?.scored) return [];
  const { hand, scored } = shown;
  return [
    ...breakdown(sheet.game, shown).map((part) => h('span', {}, part)),
    hand.wild !== null && h('span', {}, t('doudizhu-wild-is', { rank: rankName(hand.wild) })),
    h('strong', {}, t('doudizhu-multiplier', { multiplier: scored.multiplier })),
  ];
}
