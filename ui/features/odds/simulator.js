// The curve of a game's length, with simulated games drawn over it.

import { api } from '../../core/commands.js';
import { fill, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { lineChart } from '../../widgets/chart.js';
import { button, field } from '../../widgets/controls.js';
import { form, NOTHING_TO_LOSE, submitButton } from '../../widgets/form.js';
import { countInput, readCount } from '../../widgets/number-input.js';
import { percent } from '../../widgets/numbers.js';
import { caption } from './by-players.js';

const PROGRESS_MS = 100;
/** Simulated lengths are averaged over this many neighbours, to give each dot enough games. */
const BIN = 9;
const SHORT_GAME = 100;
/** Where no exact curve is known, one is drawn from so many games. */
const CURVE_GAMES = 10000;

/**
 * The share of games for each number of throws, evened out over its neighbours.
 * @param {Wire.Simulation} result
 * @param {number} longest
 * @param {number} width
 * @returns {[number, number][]}
 */
function binned({ lengths, games }, longest, width) {
  return Array.from({ length: Math.floor(longest / width) }, (_, bin) => {
    const count = lengths.slice(bin * width, (bin + 1) * width).reduce((sum, each) => sum + each, 0);
    return [bin * width + (width - 1) / 2, count / width / games];
  });
}

/**
 * @param {number[] | null} exact The chance of each number of throws, if that is known.
 * @param {Wire.Odds} odds
 * @param {Wire.OddsQuery} table
 */
export function createSimulator(exact, odds, { players, rules, ending, laps, customs, left }) {
  const table = { players, rules, ending, laps, customs, pool: left };
  const longest = exact?.length ?? odds.rolls.p99 * 1.2 + 2 * BIN;
  // Short games have few lengths, and a set number of rounds has a peak that evening out would misplace.
  const width = longest < SHORT_GAME || odds.rolls.p90 === odds.rolls.p99 ? 1 : BIN;
  /** @type {[number, number][]} */
  let curve = exact?.map((chance, throws) => [throws, chance]) ?? [];
  const chart = h('div');
  const verdict = h('p', { class: 'fine', role: 'status' });
  const games = countInput({ id: 'games', value: 100000 });
  const seed = countInput({ id: 'seed', value: 1 });
  const progress = h('progress', { hidden: true, 'aria-label': t('odds-simulate') });
  const start = submitButton(t('odds-simulate'), { id: 'simulate' });
  const cancel = button(t('cancel'), api.cancelSimulation, { id: 'cancel', hidden: true });

  /** @param {Wire.Simulation} [result] */
  function draw(result) {
    /** @type {import('../../widgets/chart.js').Series[]} */
    const series = curve.length > 0 ? [{ shape: 'area', points: curve }] : [];
    if (result && result.games > 0) {
      series.push({ shape: 'dots', points: binned(result, longest, width) });
      fill(
        verdict,
        t('odds-simulated', {
          games: result.games,
          mean: result.meanRolls.toFixed(2),
          chance: percent(result.vacantRate, 2),
        }),
      );
    }
    if (series.length === 0) return;
    const axes = { x: { title: t('odds-throws') }, y: { format: (/** @type {number} */ share) => percent(share, 1) } };
    fill(chart, lineChart({ label: t('odds-length'), series, ...axes, width: 520, height: 235 }).node);
  }

  /** @param {boolean} running */
  function setRunning(running) {
    if (!running && document.activeElement === cancel) start.focus();
    cancel.hidden = progress.hidden = !running;
  }

  async function run() {
    const query = { ...table, games: readCount(games), seed: readCount(seed) };
    progress.value = 0;
    const timer = setInterval(
      async () => (progress.value = (await api.simulationProgress()) / (query.games || 1)),
      PROGRESS_MS,
    );
    setRunning(true);
    try {
      draw(await api.simulate(query));
    } finally {
      clearInterval(timer);
      setRunning(false);
    }
  }

  async function simulateCurve() {
    set(chart, { 'aria-busy': 'true' });
    const result = await api.simulate({ ...table, games: CURVE_GAMES, seed: 0 });
    set(chart, { 'aria-busy': false });
    if (result.games === 0) return;
    curve = binned(result, longest, width);
    draw();
    fill(verdict, t('odds-curve-simulated', { games: result.games, players }));
  }

  if (exact) draw();
  const facts = {
    mean: odds.expectedRolls.toFixed(odds.simulatedGames ? 0 : 2),
    median: odds.rolls.median,
    p90: odds.rolls.p90,
    chance: percent(odds.vacantChance, odds.simulatedGames ? 0 : 2),
  };
  const controls = h(
    'div',
    'simulator',
    field(t('odds-games'), games),
    field(t('odds-seed'), seed),
    start,
    cancel,
    progress,
  );
  const simulation = form(
    { submit: run, blame: ({ code }) => code === 'game-count' && games, ...NOTHING_TO_LOSE },
    controls,
  );
  return {
    node: h('div', {}, caption(t('odds-length-text', facts), odds), chart, simulation, verdict),
    /** Only once the page shows, as leaving the last one cancels whatever simulation runs. */
    shown: () => void (exact || simulateCurve()),
  };
}
