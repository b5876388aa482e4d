// The panels that depend on how many play: the length of a game, and the worth of the first seat.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { barChart } from '../../widgets/bars.js';
import { lineChart } from '../../widgets/chart.js';
import { select } from '../../widgets/controls.js';
import { percent } from '../../widgets/numbers.js';
import { oddsQuery } from '../terms/index.js';

/** Each point of a curve may be a simulation of its own, so there are few. */
const CURVE_PLAYERS = [2, 3, 4, 6, 8, 10, 12, 16, 20];

/** @type {(text: string, odds: Wire.Odds) => HTMLElement} */
export const caption = (text, { simulatedGames }) => h('p', 'fine', text, simulatedGames && ` ${t('simulated')}`);

/**
 * Rounds by the number of players or, where the rounds are fixed, the prizes left. It fills itself in later.
 * @param {Wire.TableTerms} table
 */
export function byPlayers(table) {
  const node = h('div', { 'aria-busy': 'true' });
  const counts = CURVE_PLAYERS.filter((players) => players <= table.maxPlayers);
  const topic = table.needsLaps ? 'left' : 'rounds';

  /** @param {Wire.Odds[]} all */
  function draw(all) {
    /** @type {(value: (odds: Wire.Odds) => number) => [number, number][]} */
    const curve = (value) => all.map((odds, index) => [counts[index], value(odds)]);
    const spreads = /** @type {const} */ (['p99', 'p90', 'median']).map((measure) => ({
      name: t(`odds-${measure}`),
      points: curve(({ rounds }) => rounds[measure]),
    }));
    const chart = lineChart({
      label: t(`odds-${topic}`),
      series: table.needsLaps ? [{ points: curve(({ prizesLeft }) => prizesLeft) }] : spreads,
      x: { title: t('odds-players'), whole: true },
      y: { title: t(`odds-${topic}-axis`) },
      width: 520,
      height: 270,
    });
    fill(node, caption(t(`odds-${topic}-text`, { rounds: table.terms.laps }), all[0]), chart.node);
    node.removeAttribute('aria-busy');
  }

  Promise.all(counts.map((players) => api.odds(oddsQuery(table, players)))).then(draw);
  return { topic, node };
}

/**
 * @param {Wire.TableTerms} table
 * @param {Wire.Odds} usual For the usual number of players, which shows first.
 * @param {number} minPlayers
 */
export function firstSeat(table, usual, minPlayers) {
  const body = h('div');

  /** @param {Wire.Odds} odds */
  function draw(odds) {
    const { expectedPrizes: prizes, titleChances } = odds;
    const values = table.takesPrizes ? prizes : titleChances;
    const bars = values.map((value, seat) => {
      const chance = percent(titleChances[seat], odds.simulatedGames ? 0 : 2);
      const share = { prizes: prizes[seat].toFixed(odds.simulatedGames ? 1 : 2), chance };
      const text = table.takesPrizes ? t('odds-seat-share', share) : t('odds-seat-chance', share);
      return { name: t('odds-seat', { number: seat + 1 }), value, text };
    });
    const text = odds.simulatedGames
      ? t('odds-edge-by-seat')
      : t('odds-edge-text', { edge: percent(prizes[0] / prizes[prizes.length - 1] - 1, 1) });
    fill(body, caption(text, odds), barChart({ label: t('odds-edge'), bars, nameRoom: 70, textRoom: 230 }));
  }

  /** @param {string} count */
  async function choose(count) {
    const odds = await api.odds(oddsQuery(table, Number(count)));
    if (chooser.value === count) draw(odds);
  }

  const counts = [...Array(table.maxPlayers + 1).keys()].slice(minPlayers);
  const chooser = select(
    counts.map((count) => [String(count), t('player-count', { count })]),
    String(usual.titleChances.length),
    choose,
    { 'aria-label': t('odds-players') },
  );
  draw(usual);
  return [chooser, body];
}
