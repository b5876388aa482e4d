// Where copies are compared: on a game's page, a card table, a banquet's page, and in a merge's report.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { refresh } from '../../core/router.js';
import { button, toolButton } from '../../widgets/controls.js';
import { openDialog } from '../../widgets/dialog.js';
import { cardGameEntry } from '../game-list/index.js';
import { comparison, loadCopies } from './comparison.js';

/** So many games are compared at first, and so many more at each press. */
const AT_ONCE = 3;

/** @param {Wire.Game} game */
export async function copiesBanner({ id, rivals, setAside }) {
  if (rivals === 0 && !setAside) return null;
  return (await comparison({ gameId: id }, { isOwnPage: true, onSwap: refresh })).node;
}

/**
 * A card table has room for one line: which copy this is, the other's scores, and the swap.
 * @param {Wire.CardGame} game
 */
export function cardCopiesLine({ id, rivals, setAside }) {
  if (rivals === 0) return null;
  const subject = { gameId: id, cards: true };
  const line = h('div', 'copies copies-line panel');

  async function compare() {
    const onSwap = () => refresh().then(() => dialog.close());
    const { node } = await comparison(subject, { isOwnPage: true, onSwap });
    const dialog = openDialog({ title: t('copies-compare'), className: 'wide' }, h('div', 'dialog-scroll', node));
  }

  async function draw() {
    const [[otherId]] = await Promise.all([api.rivalCopies(subject), loadCopies()]);
    const other = cardGameEntry(await api.cardGame({ gameId: otherId }));
    const swap = () => api.countCopy({ ...subject, gameId: setAside ? id : otherId }).then(refresh);
    fill(
      line,
      h('strong', 'label', setAside ? t('copy-set-aside') : t('copy-counts')),
      h('p', 'clip', t('copies-other', { scores: other.facts })),
      toolButton('merge', t('copies-compare'), compare, { id: 'copies' }),
      button(setAside ? t('copies-swap') : t('copies-swap-other'), swap, { class: 'button swap' }),
    );
  }

  draw();
  return line;
}

/**
 * Several games' comparisons. All are drawn again after a swap, as the heats of a final count together.
 * @param {import('./comparison.js').Subject[]} subjects
 */
export async function decisionList(subjects) {
  /** @type {Awaited<ReturnType<typeof comparison>>[]} */
  const shown = [];
  const more = button('', showMore, { class: 'button more-copies' });
  const onSwap = () => Promise.all(shown.map(({ draw }) => draw()));

  async function showMore() {
    const next = subjects.slice(shown.length, shown.length + AT_ONCE);
    const made = await Promise.all(next.map((subject) => comparison(subject, { onSwap })));
    shown.push(...made);
    more.before(...made.map(({ node }) => node));
    fill(more, t('copies-more', { count: subjects.length - shown.length })).hidden = shown.length === subjects.length;
  }

  await loadCopies();
  const heading = h('h2', 'heading', t('copies-decide', { count: subjects.length }));
  const node = h('div', 'decisions', heading, h('p', 'fine', t('copies-text')), more);
  await showMore();
  return node;
}

/**
 * The tables are what a banquet's page is for, so its comparisons wait behind a line.
 * @param {Wire.Banquet} banquet
 */
export async function banquetCopies({ diverged }) {
  if (diverged.length === 0) return null;
  await loadCopies();
  async function open() {
    const list = await decisionList(diverged.map((gameId) => ({ gameId })));
    const dialog = openDialog({ title: t('copies-compare'), className: 'wide' }, h('div', 'dialog-scroll', list));
    dialog.addEventListener('close', refresh);
  }
  const text = h('p', {}, t('copies-of-banquet', { count: diverged.length }));
  return h(
    'div',
    'copies copies-line panel',
    text,
    toolButton('merge', t('copies-compare'), open, { id: 'copies', class: 'button' }),
  );
}
