// The final: its heats throw by throw, who goes through, and the podium.

import { art, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { isAnimated, pause } from '../../core/pace.js';
import { play } from '../../widgets/sound/speaker.js';
import { SOUNDS } from '../../widgets/sound/synth.js';
import { crownOnStage } from '../table/index.js';
import { championCards, pagingOf } from './cards.js';
import { watchHeat } from './heat.js';
import { setQuiet } from './host-settings.js';
import { heatName, isHeatOpen, nextHeat } from './night.js';
import { createPageClock, createSlide, sceneHeading } from './parts.js';
import { podium } from './podium.js';

/** @typedef {Awaited<ReturnType<typeof watchHeat>>} Heat */

/** A heat's result stays up for so long, unless another heat begins. */
const RESULT_STAYS_MS = 6000;
const PLACE_MS = 2000;

/** @param {Wire.Banquet} banquet Tells one result of the final from another. Empty while there is none. */
export const winnerOf = ({ podium: [first] }) => (first ? `${first.gameId} ${first.name}` : '');

/**
 * @param {{ winner: string }} announced Whom the hall knows of. It outlasts the scene, so each is crowned once.
 * @returns {import('./parts.js').Scene}
 */
export function createFinal(announced) {
  const node = h('div', 'final-scene');
  const [slide, turned] = [createSlide(node), createPageClock()];
  /** @type {Heat | null} */
  let watched = null;
  /** @type {string | null} The game that was last played on, which need not be a heat. */
  let lastPlayed = null;
  let ceremony = new AbortController();

  /** @param {Wire.BanquetTable[]} round */
  function liveHeat(round) {
    const open = round.filter(isHeatOpen);
    const own = round.find(({ gameId }) => gameId === watched?.gameId);
    const played = open.find(({ gameId }) => gameId === lastPlayed);
    if (own && watched?.isBusy()) return own;
    if (played) return played;
    if (own && (own.state === 'playing' || (!isHeatOpen(own) && Number(watched?.idleMs()) < RESULT_STAYS_MS)))
      return own;
    return nextHeat(round);
  }

  /** @param {Heat | null} heat */
  function watch(heat) {
    watched?.close();
    watched = heat;
    setQuiet(heat !== null);
  }

  /** @type {(stand: ReturnType<typeof podium>, skip: AbortSignal) => Promise<void>} From third place up. */
  async function present({ node: stand, places, hat }, skip) {
    for (const place of places) place.classList.add('awaited');
    stand.classList.add('uncrowned');
    for (const place of [...places].reverse()) {
      await pause(place === places[places.length - 1] ? PLACE_MS / 2 : PLACE_MS, skip);
      place.classList.remove('awaited');
      if (place !== places[0] && !skip.aborted) play(SOUNDS.prize(5));
    }
    if (!skip.aborted) await crownOnStage({ isPeak: true, hasCouplet: false, over: places[0], onto: hat }, skip);
    stand.classList.remove('uncrowned');
  }

  /** @type {(banquet: Wire.Banquet, isNews: boolean) => HTMLElement[]} */
  function drawPodium(banquet, isNews) {
    const stand = podium(banquet);
    ceremony.abort();
    ceremony = new AbortController();
    if (isNews && isAnimated()) present(stand, ceremony.signal);
    else if (isNews) play(SOUNDS.peak());
    return [h('h1', 'king-title', t('projector-king')), stand.node];
  }

  /** @param {Wire.BanquetTable[]} round */
  function showWinners(round) {
    const { pages, size } = pagingOf(round.length);
    const page = turned() % pages;
    const heats = round.slice(page * size, (page + 1) * size);
    slide(page, heats, () => [
      sceneHeading(t('projector-through')),
      championCards(heats, (heat) => heatName(round, heat), size),
    ]);
  }

  const titleCard = () => [
    h('div', 'moonrise', art('moon'), art('cloud', 'cloud left'), art('hat'), art('cloud', 'cloud right')),
    h('h1', 'final-title', t('banquet-final')),
    h('p', 'final-call', t('projector-to-the-stage')),
  ];

  return {
    node,
    holdsStage: () => true,

    async show(banquet) {
      const round = banquet.finals[banquet.finals.length - 1] ?? [];
      const heat = liveHeat(round);
      const winner = winnerOf(banquet);
      const isNews = winner !== announced.winner;
      if (heat?.gameId !== watched?.gameId) watch(heat ? await watchHeat(banquet, round, heat) : null);
      if (!winner) ceremony.abort();
      // The winner is still news when the last throw has been played out.
      if (!winner || !watched) announced.winner = winner;

      if (watched) slide(watched.gameId, null, () => watched?.node);
      else if (winner)
        slide('podium', [banquet.podium, banquet.details.finalPrizes], () => drawPodium(banquet, isNews));
      else if (round.length > 1) showWinners(round);
      else slide('title', null, titleCard);
    },

    follow(change) {
      lastPlayed = change.gameId ?? lastPlayed;
      watched?.follow(change);
    },

    close() {
      watch(null);
      ceremony.abort();
    },
  };
}
