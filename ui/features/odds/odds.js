// The odds page, on the terms last chosen at set-up. Every figure comes from the backend.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { go } from '../../core/router.js';
import { barChart } from '../../widgets/bars.js';
import { select } from '../../widgets/controls.js';
import { percent } from '../../widgets/numbers.js';
import { topBar } from '../shell/index.js';
import { keepingRanks, oddsQuery, rememberedTerms, unusualTerms } from '../terms/index.js';
import { byPlayers, firstSeat } from './by-players.js';
import { fairness } from './fairness.js';
import { createSimulator } from './simulator.js';

const USUAL_PLAYERS = 6;

/**
 * @param {string} [chosen] A rule set; the table's own if left out.
 * @returns {Promise<import('../../core/router.js').Screen>}
 */
export async function open(chosen) {
  const [table, card] = await tableUnder(chosen);
  const [overview, odds] = await Promise.all([
    api.oddsOverview({ rules: card.rules }),
    api.odds(oddsQuery(table, USUAL_PLAYERS)),
  ]);
  const hasOwnPool = card.tiers.some((tier) => table.pool[tier] !== card.pool[tier]);
  const exactLengths = odds.simulatedGames || hasOwnPool ? null : overview.lengths;
  const simulator = createSimulator(exactLengths, odds, oddsQuery(table, USUAL_PLAYERS));
  const curve = byPlayers(table);
  const unusual = unusualTerms({ ...table, unusualRules: false });
  const scope = unusual.length > 0 ? t('odds-scope-own', { terms: unusual.join(' · ') }) : t('odds-scope');
  const ruleSets = select(
    card.ruleSets.map((name) => [name, t(`rules-${name}`)]),
    card.rules,
    (name) => go(`odds/${name}`),
    { 'aria-label': t('rules') },
  );
  const panels = [
    panel('levels', levels(card)),
    panel('length', simulator.node),
    panel(curve.topic, curve.node),
    panel('edge', firstSeat(table, odds, card.minPlayers)),
    panel('yixiu', oneFour(overview, card)),
    panel('fairness', fairness()),
  ];
  const main = h(
    'main',
    { tabindex: 0 },
    h('div', 'page-heading', h('h1', 'heading', t('nav-odds')), h('p', 'fine odds-scope', scope), ruleSets),
    h('div', 'odds-panels', panels),
  );
  return {
    node: h('div', 'screen page odds', topBar('odds'), main),
    shown: simulator.shown,
    closed: api.cancelSimulation,
  };
}

/**
 * @param {string} [rules] In place of the table's own.
 * @returns {Promise<[Wire.TableTerms, Wire.RulesCard]>}
 */
async function tableUnder(rules) {
  const table = await rememberedTerms();
  const own = await api.rulesCard({ rules: table.terms.rules });
  const card = rules ? await api.rulesCard({ rules }).catch(() => own) : own;
  const pool = table.terms.pool && keepingRanks(table.terms.pool, own, card);
  return [await api.tableTerms({ ...table.terms, rules: card.rules, pool }), card];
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
