// The lucky draw: names run past, slow down, and stop on the winners.

import { api } from '../../core/commands.js';
import { art, fill, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { isAnimated } from '../../core/pace.js';
import { play } from '../../widgets/sound/speaker.js';
import { SOUNDS } from '../../widgets/sound/synth.js';
import { tableName } from '../results/index.js';
import { showerGold } from '../table/index.js';
import { drawsOf, pageAt, revealedAt, WINNERS_A_PAGE } from './draw-timing.js';
import { createSlide, fitted, gridOf, sceneHeading } from './parts.js';

const FRAME_MS = 80;
/** For so long before a winner shows, each name stays longer than the last. */
const SLOWING_MS = 2200;
const SLOWEST_MS = 420;

/** @typedef {{ node: HTMLElement, winner: Wire.LuckyDraw, at: number, nextAt: number }} Reel */

/**
 * @param {() => Wire.LuckyDraw[]} readLog
 * @returns {import('./parts.js').Scene}
 */
export function createDraw(readLog) {
  const node = h('div', 'draw-scene');
  const slide = createSlide(node);
  const closing = new AbortController();
  /** @type {Reel[]} Those that are still running. */
  let reels = [];
  /** @type {string[]} */
  let names = [];
  /** @type {string[]} */
  let tableNames = [];
  let namesFor = 0;

  /** @param {Reel} reel */
  function stop({ node: plaque, winner: { name, table, group } }) {
    const where = [table !== null && tableName(tableNames[table]), group].filter(Boolean).join(' · ');
    fill(set(plaque, { 'data-won': true }), fitted(name), h('small', 'clip', where));
  }

  function run() {
    const now = Date.now();
    const [stopping, running] = [reels.filter(({ at }) => at <= now), reels.filter(({ at }) => at > now)];
    reels = running;
    for (const reel of stopping) {
      stop(reel);
      reel.node.classList.add('just-won');
    }
    if (stopping.length > 0) play(running.length > 0 ? SOUNDS.prize(3) : SOUNDS.crowned());
    if (stopping.length > 0 && running.length === 0 && isAnimated()) showerGold(node, closing.signal);
    for (const reel of running.filter(({ nextAt }) => nextAt <= now && names.length > 1 && isAnimated())) {
      reel.nextAt = now + SLOWEST_MS * Math.max(0, 1 - (reel.at - now) / SLOWING_MS);
      fill(reel.node, fitted(names[Math.floor(Math.random() * names.length)]));
      if (reel === running[0]) play(SOUNDS.impact(0.4, true));
    }
  }

  /** @type {(winners: Wire.LuckyDraw[], page: number, isLive: boolean) => HTMLElement} */
  function plaques(winners, page, isLive) {
    const all = winners.map((winner, index) => ({ winner, at: revealedAt(winners, index), nextAt: 0 }));
    const shown = all
      .slice(page * WINNERS_A_PAGE, (page + 1) * WINNERS_A_PAGE)
      .filter(({ winner }) => !winner.undone)
      .map((reel) => ({ ...reel, node: h('li', {}, art('mooncake')) }));
    reels = shown.filter(({ at }) => isLive && at > Date.now());
    shown.filter((reel) => !reels.includes(reel)).forEach(stop);
    const nodes = shown.map((reel) => reel.node);
    return h('ol', { class: 'plaques', style: gridOf(nodes.length) }, nodes);
  }

  /** @type {(id: string, winners: Wire.LuckyDraw[]) => Promise<void>} */
  async function readNames(id, winners) {
    namesFor = winners[0].drawnAt;
    names = [];
    const pool = await api.luckyPool({ id, wonLeast: winners[0].wonLeast });
    // The winners have left the pool by now, and must not stand out by never running past.
    names = [...pool.names, ...winners.slice(0, WINNERS_A_PAGE).map(({ name }) => name)];
  }

  const titleCard = () => [
    h('div', 'moonrise', art('moon'), art('cloud', 'cloud left'), art('mooncake'), art('cloud', 'cloud right')),
    h('h1', 'final-title', t('prize-lucky')),
    h('p', 'final-call', t('projector-draw-call')),
  ];

  const timer = setInterval(run, FRAME_MS);
  return {
    node,
    holdsStage: () => true,

    show(banquet) {
      tableNames = banquet.tableNames;
      const winners = drawsOf(readLog()).pop();
      if (!winners?.some(({ undone }) => !undone)) {
        reels = [];
        return slide('title', null, titleCard);
      }
      const [{ drawnAt, item, among, wonLeast }, now] = [winners[0], Date.now()];
      // One that is dated ahead comes from another computer's clock.
      const isLive = drawnAt <= now + SLOWING_MS && now < revealedAt(winners, winners.length - 1);
      if (isLive && namesFor !== drawnAt) readNames(banquet.id, winners);
      const page = pageAt(winners, now);
      slide(`${drawnAt} ${page}`, winners, () => [
        sceneHeading(t('prize-lucky')),
        item && fitted(item, 'draw-prize'),
        plaques(winners, page, isLive),
        h(
          'p',
          'scene-foot',
          t(wonLeast ? 'projector-among-least' : 'projector-among', { count: winners.length, among }),
        ),
      ]);
    },

    close() {
      clearInterval(timer);
      closing.abort();
    },
  };
}
