// The exact curve of a game's length, with simulated games drawn over it.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { lineChart } from '../../widgets/chart.js';
import { button, field } from '../../widgets/controls.js';
import { form, NOTHING_TO_LOSE, submitButton } from '../../widgets/form.js';
import { countInput, readCount } from '../../widgets/number-input.js';
import { percent } from '../../widgets/numbers.js';

const PROGRESS_MS = 100;
/** Simulated lengths are averaged over this many neighbours, to give each dot enough games. */
const BIN = 9;

/**
 * @param {number[]} exact The chance of each number of throws.
 * @param {Wire.Odds} odds
 * @param {{ players: number, rules?: string }} table
 */
export function createSimulator(exact, odds, table) {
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
    const series = [{ shape: 'area', points: exact.map((chance, throws) => [throws, chance]) }];
    if (result && result.games > 0) {
      const points = Array.from({ length: Math.floor(exact.length / BIN) }, (_, bin) => {
        const count = result.lengths.slice(bin * BIN, (bin + 1) * BIN).reduce((sum, each) => sum + each, 0);
        return /** @type {[number, number]} */ ([bin * BIN + (BIN - 1) / 2, count / BIN / result.games]);
      });
      series.push({ shape: 'dots', points });
      fill(
        verdict,
        t('odds-simulated', {
          games: result.games,
          mean: result.meanRolls.toFixed(2),
          chance: percent(result.vacantRate, 2),
        }),
      );
    }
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

  draw();
  const facts = {
    mean: odds.expectedRolls.toFixed(2),
    median: odds.rolls.median,
    p90: odds.rolls.p90,
    chance: percent(odds.vacantChance, 2),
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
  return { node: h('div', {}, h('p', 'fine', t('odds-length-text', facts)), chart, simulation, verdict) };
}
