// The copies of one game side by side, each with the press that makes it count.

import { api } from '../../core/commands.js';
import { fill, h, loadStylesheet } from '../../core/dom.js';
import { loadMessages, t } from '../../core/i18n.js';
import { button, link } from '../../widgets/controls.js';
import { cardGameEntry, gameEntry } from '../game-list/index.js';
import { cardDifferences, drawCell, gameDifferences } from './differences.js';

/** @typedef {{ gameId: string, cards?: boolean }} Subject Any one of the copies. */

export const loadCopies = () => Promise.all([loadMessages('copies'), loadStylesheet('features/copies/copies.css')]);

/** @param {Subject} subject The copies keep their order when another is made to count. */
async function read(subject) {
  const ids = [subject.gameId, ...(await api.rivalCopies(subject))].sort();
  if (!subject.cards) {
    const copies = await Promise.all(ids.map((gameId) => api.game({ gameId })));
    return { copies, entries: copies.map(gameEntry), ...(await gameDifferences(copies)) };
  }
  const copies = await Promise.all(ids.map((gameId) => api.cardGame({ gameId })));
  await loadMessages(copies[0].kind);
  return { copies, entries: copies.map(cardGameEntry), ...cardDifferences(copies) };
}

/**
 * @param {Subject} subject
 * @param {object} options
 * @param {boolean} [options.isOwnPage] It stands on the subject's page, which needs no name and no link.
 * @param {() => unknown} options.onSwap
 */
export async function comparison(subject, { isOwnPage = false, onSwap }) {
  const node = h('section', 'copies panel');

  /** @param {string} gameId */
  async function swap(gameId) {
    await api.countCopy({ ...subject, gameId });
    await onSwap();
  }

  async function draw() {
    const { copies, entries, rows, others } = await read(subject);
    const counting = copies.findIndex(({ setAside }) => !setAside);
    const isAside = copies[counting]?.id !== subject.gameId;
    /** @param {number} index */
    const column = (index) => ({ 'data-counts': index === counting });
    const heads = copies.map(({ id, setAside }, index) =>
      h(
        'th',
        { scope: 'col', ...column(index) },
        h('span', 'copy-standing', setAside ? t('copy-set-aside') : t('copy-counts')),
        isOwnPage && id === subject.gameId
          ? h('span', 'fine', t('copies-this-page'))
          : link(entries[index].place, t('copies-open'), 'fine'),
      ),
    );
    const body = rows.map(({ label, cells }) =>
      h(
        'tr',
        {},
        h('th', { scope: 'row' }, label),
        cells.map((cell, index) => h('td', column(index), drawCell(cell))),
      ),
    );
    const swaps = copies.map(({ id, setAside }, index) =>
      h('td', column(index), setAside && button(t('copies-swap'), () => swap(id), { class: 'button swap' })),
    );
    const ownTitle = isAside ? t('copies-title-aside') : t('copies-title-counts');
    fill(
      node,
      h('h3', 'clip', isOwnPage ? ownTitle : entries[Math.max(0, counting)].title),
      isOwnPage && h('p', 'fine', t('copies-text')),
      h(
        'table',
        {},
        h('thead', {}, h('tr', {}, h('td'), heads)),
        h('tbody', {}, body),
        h('tfoot', {}, h('tr', {}, h('td', 'fine', others > 0 && t('copies-others', { count: others })), swaps)),
      ),
    );
  }

  await loadCopies();
  await draw();
  return { node, draw };
}
