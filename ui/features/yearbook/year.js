// A year of the yearbook: its heading, its first entries, and a way to the rest.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { formatDate, loadMessages, t } from '../../core/i18n.js';
import { button } from '../../widgets/controls.js';
import { eveningNode } from './leaf.js';

const MORE = 30;

/** @param {Wire.YearbookYear[]} years */
export function countsText(years) {
  /** @param {'games' | 'banquets' | 'cardGames' | 'setAside'} kind */
  const sum = (kind) => years.reduce((count, year) => count + year[kind], 0);
  const counts = {
    'game-count': sum('games'),
    'yearbook-banquets': sum('banquets'),
    'yearbook-card-games': sum('cardGames'),
    'yearbook-set-aside': sum('setAside'),
  };
  return Object.entries(counts).flatMap(([message, count]) => (count > 0 ? t(message, { count }) : []));
}

/**
 * @param {Wire.YearbookYear} facts
 * @param {import('./place.js').Place} place
 */
export async function yearSection(facts, { personId, unfolded }) {
  const { year, cycleName, midAutumn } = facts;
  const total = facts.games + facts.banquets + facts.cardGames + facts.setAside;
  const rows = h('div', 'game-rows');
  const more = button('', () => unfold(MORE).then(() => unfolded.set(year, rows.children.length)), {
    class: 'button more',
  });

  /** @param {Wire.YearbookEntry[]} entries */
  async function add(entries) {
    // Each kind of card game brings its own messages, which name it.
    await Promise.all([...new Set(entries.flatMap(({ cardGame }) => cardGame?.kind ?? []))].map(loadMessages));
    rows.append(...entries.flatMap((entry) => eveningNode(entry) ?? []));
    const count = total - rows.children.length;
    fill(more, t('yearbook-more', { count })).hidden = count <= 0 || entries.length === 0;
  }

  /** @param {number} perYear */
  async function unfold(perYear) {
    const [page] = await api.yearbook({ year, personId: personId || null, perYear, skip: rows.children.length });
    await add(page?.entries ?? []);
  }

  await add(facts.entries);
  const folded = (unfolded.get(year) ?? 0) - rows.children.length;
  if (folded > 0) await unfold(folded);

  const date = midAutumn && formatDate(midAutumn, { month: 'long', day: 'numeric' });
  const heading = h(
    'header',
    {},
    h('div', {}, h('h2', {}, year), h('span', { class: 'year-seal', lang: 'zh' }, cycleName)),
    date && h('p', 'fine', t('yearbook-mid-autumn', { date })),
    total > 1 && countsText([facts]).map((text) => h('p', 'fine', text)),
  );
  return h('section', {}, heading, h('div', {}, rows, more));
}
