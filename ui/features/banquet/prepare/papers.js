// What is printed for the night, and which table cards no longer say what is so.

import { api } from '../../../core/commands.js';
import { art, fill, h, redraw, set } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { throttled } from '../../../core/throttle.js';
import { button } from '../../../widgets/controls.js';
import { openDialog } from '../../../widgets/dialog.js';
import { openPreview } from '../../../widgets/print.js';
import { gameTitle, tableName } from '../../results/index.js';

const CHECK_GAP_MS = 300;

/** @param {import('../banquet.js').StepContext} context */
export function createPapers(context) {
  const { id } = context;
  const [line, mend] = [h('p', { class: 'clip', role: 'status' }), h('div')];
  let drawn = '';

  /** @param {string} kind */
  const fileName = (kind) => `${gameTitle(context.banquet)} ${t(`prepare-${kind}`)}`;

  /** @param {number[]} [tables] All of them, if left out. */
  const markPrinted = (tables) => api.markCardsPrinted({ id, tables }).then(check);

  /** @param {number[]} [tables] */
  function printCards(tables) {
    /** @type {Wire.PaperDocument} */
    const cards = tables ? { kind: 'some-table-cards', id: { banquet: id, tables } } : { kind: 'table-cards', id };
    return openPreview(cards, fileName('table-cards'), undefined, { delivered: () => markPrinted(tables) });
  }

  async function openChanges() {
    const { reprint, discard } = await api.cardsToReprint({ id });
    /** @type {(id: string, heading: string, names: string[]) => HTMLElement | false} */
    const part = (id, heading, names) =>
      names.length > 0 &&
      h(
        'div',
        {},
        h('h3', 'label', heading),
        h(
          'ul',
          { id, class: 'table-names' },
          names.map(tableName).map((title) => h('li', { class: 'clip', title }, title)),
        ),
      );
    const names = reprint.map((table) => context.banquet.tableNames[table]);
    /** @type {(work: () => Promise<unknown>) => () => Promise<unknown>} */
    const closing = (work) => () => work().then(() => dialog.close());
    const dialog = openDialog(
      { title: t('prepare-changed-cards') },
      h(
        'div',
        { class: 'dialog-scroll', tabindex: 0 },
        part('to-reprint', t('prepare-to-reprint'), names),
        part('to-discard', t('prepare-to-discard'), discard),
        h('p', 'fine', t('prepare-reprint-others')),
      ),
      h(
        'div',
        'actions',
        button(
          t('prepare-cards-mended'),
          closing(() => markPrinted(reprint)),
          { id: 'cards-mended' },
        ),
        reprint.length > 0 &&
          button(
            t('prepare-print-these'),
            closing(() => printCards(reprint)),
            { id: 'print-these', class: 'button primary' },
          ),
      ),
    );
  }

  async function check() {
    const { printed, reprint, discard } = await api.cardsToReprint({ id });
    const stale = reprint.length + discard.length;
    const settled = printed ? t('prepare-cards-current') : t('prepare-cards-unprinted');
    const text = stale > 0 ? t('prepare-cards-stale', { count: stale }) : settled;
    if (text === drawn) return;
    drawn = text;
    fill(set(line, stale > 0 ? 'clip misfit' : 'clip'), text);
    redraw(mend, stale > 0 && button(t('prepare-reprint'), openChanges, { id: 'reprint' }));
  }

  const others = /** @type {const} */ (['seat-finder', 'score-sheets']).map((kind) =>
    button(t(`prepare-${kind}`), () => openPreview({ kind, id }, fileName(kind)), { id: kind }),
  );
  const checkSoon = throttled(check, CHECK_GAP_MS);
  return {
    node: h(
      'section',
      { class: 'prepare-tile', id: 'papers' },
      art('rabbit', 'tile-art'),
      h('header', {}, h('h2', 'clip', t('prepare-papers')), mend),
      line,
      h(
        'div',
        'actions',
        button(t('prepare-table-cards'), () => printCards(), { id: 'table-cards' }),
        others,
      ),
    ),
    // Comparing every card must not hold up the screen.
    show: () => void checkSoon(),
  };
}
