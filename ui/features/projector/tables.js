// The tables' champions, a page at a time, and now and then the best throws of the night.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { diceRow } from '../../widgets/pieces.js';
import { markName, tableName } from '../results/index.js';
import { championCards, pagingOf } from './cards.js';
import { ruleSetOf } from './night.js';
import { createPageClock, createSlide, fitted, sceneHeading } from './parts.js';

const BEST_SHOWN = 5;
/** The best throws come after every so many pages of tables. */
const PAGES_BETWEEN = 3;
/** @type {Wire.TableState[]} */
const SEATED = ['waiting', 'playing', 'awaits-paper', 'vacant', 'done'];

/** @param {Wire.Banquet} banquet */
function bestThrows(banquet) {
  /** @param {Wire.NightsBest} thrown */
  const row = ({ name, table, dice, levelName }) =>
    h(
      'li',
      {},
      h('div', {}, fitted(name), h('small', 'clip', tableName(banquet.tableNames[table]))),
      diceRow(dice),
      fitted(markName(ruleSetOf(banquet), levelName ?? 'nothing', dice), 'level'),
    );
  return [sceneHeading(t('projector-best')), h('ol', 'best-throws', banquet.bestThrows.slice(0, BEST_SHOWN).map(row))];
}

/** @type {(banquet: Wire.Banquet, all: number) => string} */
function progressText({ counts, minutes }, all) {
  const done = counts.done + counts.vacant;
  const parts = [
    done > 0 && t('projector-tables-done', { done, all }),
    minutes && t('projector-minutes', { minutes: Math.ceil(minutes) }),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** @returns {import('./parts.js').Scene} */
export function createTables() {
  const node = h('div', 'tables-scene');
  const [slide, turned] = [createSlide(node), createPageClock()];
  /** @type {{ banquet: Wire.Banquet, page: number, tables: Wire.BanquetTable[] } | undefined} */
  let read;

  return {
    node,
    async show(banquet) {
      const { empty, ...seated } = banquet.counts;
      const all = Object.values(seated).reduce((sum, count) => sum + count, 0);
      const { pages, size } = pagingOf(all);
      const turn = turned() % (PAGES_BETWEEN + 1);
      const best = banquet.bestThrows.slice(0, BEST_SHOWN);
      if (turn === PAGES_BETWEEN && best.length > 0) return slide('best', best, () => bestThrows(banquet));

      const page =
        (Math.floor(turned() / (PAGES_BETWEEN + 1)) * PAGES_BETWEEN + Math.min(turn, PAGES_BETWEEN - 1)) % pages;
      if (read?.banquet !== banquet || read.page !== page) {
        const query = { id: banquet.id, states: empty > 0 ? SEATED : null, offset: page * size, limit: size };
        read = { banquet, page, tables: (await api.banquet(query)).tables };
      }
      const { tables } = read;
      const nameOf = (/** @type {Wire.BanquetTable} */ table) => tableName(banquet.tableNames[table.number]);
      const progress = progressText(banquet, all);
      slide(page, [tables, tables.map(nameOf), progress], () => [
        sceneHeading(t('projector-tables')),
        championCards(tables, nameOf, size),
        h('p', 'scene-foot', progress),
      ]);
    },
  };
}
