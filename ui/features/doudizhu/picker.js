// Entering a play card by card. The same row shows how many of each rank are still unseen.

import { REPEATS } from '../../core/action.js';
import { fill, h, redraw } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { errorText } from '../../core/notice.js';
import { button, iconButton } from '../../widgets/controls.js';
import { fan } from '../../widgets/playing-card.js';
import { rankCard, rankName, SMALL_JOKER } from './cards.js';
import { combinationName } from './words.js';

/** No hand holds more. */
const MOST_CARDS = 20;

/**
 * @typedef {object} Backend
 * @property {(action: Wire.DoudizhuAction) => Promise<unknown>} act
 * @property {(cards: Wire.CardRank[]) => Promise<Wire.DoudizhuReading[]>} read
 */

/** @param {Backend} backend */
export function createPicker({ act, read }) {
  const [picked, verdict, ranks] = [
    h('div', 'picked'),
    h('div', { class: 'verdict', role: 'status' }),
    h('div', 'rank-picker'),
  ];
  /** @type {Wire.CardRank[]} */
  let cards = [];
  /** @type {Wire.DoudizhuOffer | undefined} To play or to name the wild rank; without it the row only shows. */
  let offer;
  /** @type {Wire.CardRank | null} */
  let wild = null;
  let position = '';

  /** @param {Wire.Combination | null} reading */
  const play = (reading) => act({ action: 'play', seat: offer?.seat ?? 0, cards, reading });

  /** @param {Wire.CardRank[]} next */
  async function setCards(next) {
    cards = next;
    const inOrder = [...cards].sort((a, b) => a - b).map((rank) => rankCard(rank, wild));
    fill(
      picked,
      cards.length > 0 && [fan(inOrder), iconButton('back', t('doudizhu-erase'), erase, { id: 'erase', ...REPEATS })],
    );
    if (cards.length === 0)
      return void fill(verdict, offer?.kind === 'play' ? t('doudizhu-pick') : t('doudizhu-unseen'));
    const words = await read(next).then(readings, (error) => h('span', 'misfit', errorText(error)));
    if (cards === next) fill(verdict, words);
  }

  /** @param {Wire.DoudizhuReading[]} all */
  function readings(all) {
    /** @param {Wire.DoudizhuReading} reading */
    const name = (reading) => `${combinationName(reading)}${reading.casual ? '*' : ''}`;
    const choices = [h('span', {}, t('doudizhu-play-as')), all.map((own) => button(name(own), () => play(own)))];
    return [
      all.length === 1 ? h('b', {}, name(all[0])) : h('div', 'readings', choices),
      all.some(({ casual }) => casual) && h('small', 'casual', `*${t('doudizhu-casual')}`),
    ];
  }

  /** @param {Wire.CardRank} rank */
  function add(rank) {
    if (offer?.kind === 'set-wild') return act({ action: 'set-wild', seat: offer.seat ?? 0, rank });
    return offer && cards.length < MOST_CARDS ? setCards([...cards, rank]) : false;
  }

  function erase() {
    return setCards(cards.slice(0, -1));
  }

  /** @param {[Wire.CardRank, number]} unseen */
  function rankButton([rank, left]) {
    const isOpen = offer?.kind === 'play' ? left > 0 : Boolean(offer) && rank < SMALL_JOKER;
    return button([rankCard(rank, wild), h('small', {}, left)], () => add(rank), {
      id: `rank-${rank}`,
      class: left === 0 ? 'gone' : null,
      disabled: !isOpen,
      ...(offer?.kind === 'play' && REPEATS),
      title: t('doudizhu-rank', { rank: rankName(rank), left }),
    });
  }

  return {
    node: h('div', 'picker', picked, verdict, ranks),
    add,
    erase,
    clear: () => cards.length > 0 && setCards([]),
    play: () => play(null),

    /** @type {(inPlay: Wire.HandInPlay | null, own?: Wire.DoudizhuOffer) => void} */
    show(inPlay, own) {
      offer = own;
      wild = inPlay?.hand.wild ?? null;
      redraw(ranks, inPlay?.unseen.map(rankButton));
      // Someone else's double must not wipe out the cards being picked.
      const now = JSON.stringify([own, inPlay?.cardsLeft, inPlay?.toBeat, wild]);
      if (now !== position) setCards([]);
      position = now;
    },
  };
}
