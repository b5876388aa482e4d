// Which table's new champion gets the stage, and when.

import { api } from '../../core/commands.js';
import { createHail } from './hail.js';

/** After so long the table has moved on. */
const STALE_MS = 60000;
/** The scene is seen for so long between two ceremonies. */
const BREATHER_MS = 4000;

/** @param {string} id */
export async function createCeremonies(id) {
  const [hail, openedAt] = [await createHail(), Date.now()];
  /** @type {Set<string>} The throws that have had their ceremony. */
  const hailed = new Set();
  /** @type {Set<string>} A sheet that names one of these again, as a corrected one does, is no news. */
  const known = new Set();
  /** @type {(champion: Wire.NewChampion) => string} */
  const throwKey = ({ gameId, wonAt }) => `${gameId} ${wonAt}`;
  /** @type {(champion: Wire.NewChampion) => string} */
  const personKey = ({ gameId, name }) => `${gameId} ${name}`;
  /** @type {AbortController | null} */
  let running = null;
  let [mayBeNews, restsUntil, knownUpTo] = [false, 0, 0];

  /** The best of those waiting. They are asked for afresh each time, so an undone throw has dropped out. */
  async function next() {
    const staleBefore = Math.max(openedAt, Date.now() - STALE_MS);
    const champions = await api.newChampions({ id, since: knownUpTo });
    knownUpTo = staleBefore;
    for (const champion of champions) if (champion.wonAt < staleBefore) known.add(personKey(champion));
    /** @param {Wire.NewChampion} champion */
    const isNews = (champion) =>
      champion.wonAt >= staleBefore &&
      !(champion.fromSheet ? known.has(personKey(champion)) : hailed.has(throwKey(champion)));
    return champions.find(isNews);
  }

  /** @type {(banquet: Wire.Banquet, champion: Wire.NewChampion) => Promise<void>} */
  async function perform(banquet, champion) {
    hailed.add(throwKey(champion));
    known.add(personKey(champion));
    running = new AbortController();
    try {
      await hail.play(banquet, champion, running.signal);
    } finally {
      [running, mayBeNews, restsUntil] = [null, true, Date.now() + BREATHER_MS];
    }
  }

  /** @type {Promise<unknown>} */
  let learned = Promise.resolve();
  return {
    node: hail.node,
    /** Learns who is champion already. In a large hall that takes a moment, so the first scene does not wait for it. */
    begin: () => (learned = next()),
    lookAgain: () => void (mayBeNews = true),

    /** @param {Wire.Banquet | null} banquet Null takes the stage back. */
    async offerStage(banquet) {
      if (!banquet) return running?.abort();
      if (running || !mayBeNews || Date.now() < restsUntil) return;
      mayBeNews = false;
      const champion = await learned.then(next, next);
      if (champion) perform(banquet, champion);
    },
  };
}
