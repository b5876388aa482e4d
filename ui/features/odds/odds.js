// The odds page. Every figure comes from the backend.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { preferences } from '../../core/preferences.js';
import { go } from '../../core/router.js';
import { barChart } from '../../widgets/bars.js';
import { lineChart } from '../../widgets/chart.js';
import { select } from '../../widgets/controls.js';
import { percent } from '../../widgets/numbers.js';
import { topBar } from '../shell/index.js';
import { fairness } from './fairness.js';
import { createSimulator } from './simulator.js';

const USUAL_PLAYERS = 6;

/**
 * @param {string} [chosen] A rule set; the table's own if left out.
 * @returns {Promise<import('../../core/router.js').Screen>}
 */
export async function open(chosen) {
  const card = await api.rulesCard({ rules: chosen ?? preferences.terms.rules }).catch(() => api.rulesCard({}));
  const table = { players: USUAL_PLAYERS, rules: card.rules };
  const [overview, odds] = await Promise.all([api.oddsOverview({ rules: card.rules }), api.odds(table)]);
  const simulator = createSimulator(overview.lengths, odds, table);
  const ruleSets = select(
    card.ruleSets.map((name) => [name, t(`rules-${name}`)]),
    card.rules,
    (name) => go(`odds/${name}`),
    { 'aria-label': t('rules') },
  );
  const panels = [
    panel('levels', levels(card)),
    panel('length', simulator.node),
    panel('rounds', rounds(overview)),
    panel('edge', await firstSeat(overview, card.rules)),
    panel('yixiu', oneFour(overview, card)),
    panel('fairness', fairness()),
  ];
  const main = h(
    'main',
    { tabindex: 0 },
    h('div', 'page-heading', h('h1', 'heading', t('nav-odds')), h('p', 'fine', t('odds-scope')), ruleSets),
    h('div', 'odds-panels', panels),
  );
  return { node: h('div', 'screen page odds', topBar('odds'), main), closed: api.cancelSimulation };
}

/** @type {(name: string, content: import('../../core/dom.js').Children) => HTMLElement} */
const panel = (name, content) =>
  h('section', { class: 'panel', id: name }, h('h2', 'heading', t(`odds-${name}`)), content);

/** @param {Wire.RulesCard} card */
function levels({ levels, outcomes }) {
  const bars = levels.map(({ name, count }) => ({
    name: t(`level-${name}`),
    value: count,
    text: count * 50 > outcomes ? percent(count / outcomes, 2) : t('one-in', { count: Math.round(outcomes / count) }),
  }));
  return [h('p', 'fine', t('odds-levels-text', { outcomes })), barChart({ label: t('odds-levels'), bars })];
}

/** @param {Wire.Overview} overview */
function rounds({ rounds }) {
  const series = /** @type {const} */ (['p99', 'p90', 'median']).map((measure) => ({
    name: t(`odds-${measure}`),
    points: rounds.map(([players, spread]) => /** @type {[number, number]} */ ([players, spread[measure]])),
  }));
  const chart = lineChart({
    label: t('odds-rounds'),
    series,
    x: { title: t('odds-players'), whole: true },
    y: { title: t('odds-rounds-axis') },
    width: 520,
    height: 270,
  });
  return [h('p', 'fine', t('odds-rounds-text')), chart.node];
}

/**
 * @param {Wire.Overview} overview
 * @param {string} rules
 */
async function firstSeat({ rounds }, rules) {
  const body = h('div');
  /** @param {string} count */
  async function draw(count) {
    const { expectedPrizes: prizes, titleChances } = await api.odds({ players: Number(count), rules });
    const bars = prizes.map((value, seat) => ({
      name: t('odds-seat', { number: seat + 1 }),
      value,
      text: t('odds-seat-share', { prizes: value.toFixed(2), chance: percent(titleChances[seat], 2) }),
    }));
    const edge = percent(prizes[0] / prizes[prizes.length - 1] - 1, 1);
    fill(
      body,
      h('p', 'fine', t('odds-edge-text', { edge })),
      barChart({ label: t('odds-edge'), bars, nameRoom: 70, textRoom: 190 }),
    );
  }
  await draw(String(USUAL_PLAYERS));
  /** @type {[string, string][]} */
  const options = rounds.map(([count]) => [String(count), t('player-count', { count })]);
  return [select(options, String(USUAL_PLAYERS), draw, { 'aria-label': t('odds-players') }), body];
}

/**
 * @param {Wire.Overview} overview
 * @param {Wire.RulesCard} card
 */
function oneFour({ oneFour }, { outcomes }) {
  const all = oneFour.reduce((sum, [, count]) => sum + count, 0);
  /** @type {(name: string, count: number) => import('../../widgets/bars.js').Bar} */
  const bar = (name, count) => ({
    name,
    value: count,
    text: `${count.toLocaleString('en')} · ${percent(count / outcomes, 2)}`,
  });
  const bars = [bar(t('odds-one-four'), all), ...oneFour.map(([name, count]) => bar(t(`level-${name}`), count))];
  const text = t('odds-yixiu-text', { all: percent(all / outcomes, 2), yixiu: percent(oneFour[0][1] / outcomes, 2) });
  return [h('p', 'fine', text), barChart({ label: t('odds-yixiu'), bars })];
}
