// The rules, a page at a time: the prizes, the order of the champion's throws, and how play goes.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { diceRow } from '../../widgets/pieces.js';
import { customName, tierName, under } from '../results/index.js';
import { createPageClock, createSlide, fitted, sceneHeading } from './parts.js';

const PAGE_MS = 15000;
const CUSTOMS_A_PAGE = 3;

/** @param {Wire.Phrase} phrase */
const say = ({ message, count }) => t(message, { count });

/** @type {(row: Wire.TableCardRow, name: string, text: string) => HTMLElement} */
function line({ level }, name, text) {
  return h(
    'li',
    { 'data-tier': level.tier },
    fitted(name, 'rule-name'),
    diceRow(level.example, level.scoring),
    fitted(text),
  );
}

/** @param {Wire.TableCard} card */
function pagesOf(card) {
  const titles = card.rows.filter(({ level }) => level.tier === 'zhuangyuan');
  const prizes = card.rows.filter(({ level }) => level.tier !== 'zhuangyuan');
  /** @param {Wire.TableCardRow} row */
  const wins = (row) => [row.item, say(row.wins)].filter(Boolean).join(' · ');
  const lowest = titles[titles.length - 1];
  const pages = [
    () => [
      sceneHeading(t('projector-rules-prizes')),
      h(
        'ol',
        'rule-lines',
        line(lowest, tierName(card, 'zhuangyuan'), lowest.item || t('projector-rules-title')),
        prizes.map((row) => line(row, under(card, 'level', row.level.name), wins(row))),
      ),
    ],
    () => [
      sceneHeading(t('projector-rules-order')),
      h(
        'ol',
        'rule-lines titles',
        titles.map((row) =>
          line(row, under(card, 'level', row.level.name), under(card, 'level', `${row.level.name}.dice`)),
        ),
      ),
    ],
    () => [
      sceneHeading(t('rules-title')),
      h(
        'ul',
        'rule-points',
        card.points.map((point) => h('li', {}, say(point))),
      ),
    ],
  ];
  for (let first = 0; first < card.customs.length; first += CUSTOMS_A_PAGE) {
    const customs = card.customs.slice(first, first + CUSTOMS_A_PAGE);
    const items = () => customs.map(({ name }) => h('li', {}, h('b', {}, customName(name)), t(`custom-${name}.text`)));
    pages.push(() => [sceneHeading(t('customs')), h('ul', 'rule-points own-customs', items())]);
  }
  return pages;
}

/** @returns {import('./parts.js').Scene} */
export function createRules() {
  const node = h('div', 'rules-scene');
  const [slide, turned] = [createSlide(node), createPageClock(PAGE_MS)];
  /** @type {{ terms: string, card: Wire.TableCard } | undefined} */
  let read;

  return {
    node,
    async show({ id, details }) {
      const terms = JSON.stringify([details.terms, details.items]);
      if (read?.terms !== terms) read = { terms, card: await api.banquetCard({ id }) };
      const pages = pagesOf(read.card);
      const page = turned() % pages.length;
      slide(page, terms, pages[page]);
    },
  };
}
