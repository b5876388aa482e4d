// Every throw, newest first. Older rows are built as they are scrolled to.

import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { playerName } from '../../widgets/names.js';
import { diceAsThrown } from '../../widgets/pieces.js';
import { asideTexts, awardText, entryText, throwName, total } from '../results/index.js';

const PAGE = 30;

export function createLog() {
  /** @type {Wire.LogEntry[]} */
  let entries = [];
  /** @type {Wire.Game} */
  let shownGame;
  const list = h('ol', { tabindex: 0, 'aria-label': t('table-log'), onscroll: onScroll });

  function addOlder() {
    const end = entries.length - list.children.length;
    const older = entries.slice(Math.max(0, end - PAGE), end).reverse();
    list.append(
      ...older.map((entry) =>
        entry.entry === 'throw' ? row(shownGame, entry) : h('li', 'by-host', entryText(shownGame, entry)),
      ),
    );
  }

  function onScroll() {
    if (list.scrollTop + 2 * list.clientHeight > list.scrollHeight) addOlder();
  }

  return {
    node: h('section', 'log panel', h('h2', 'label', t('table-log')), list),

    /**
     * @param {Wire.Game} game
     * @param {Wire.LogEntry[]} all
     */
    replace(game, all) {
      shownGame = game;
      entries = [...all];
      fill(list);
      addOlder();
    },

    /**
     * @param {Wire.Game} game
     * @param {Wire.Outcome} outcome
     */
    add(game, outcome) {
      shownGame = game;
      entries.push({ entry: 'throw', ...outcome });
      if (list.children.length >= PAGE && list.scrollTop === 0) list.lastElementChild?.remove();
      list.prepend(row(game, outcome));
    },
  };
}

/**
 * @param {Wire.Game} game
 * @param {Wire.Outcome} outcome
 */
function row(game, outcome) {
  const { award, dice, kind, number, seat } = outcome;
  const what = throwName(game, outcome);
  const isSetback = award === 'lowered-crown' || award === 'lost-crown' || outcome.costsTurn;
  const notes = [...(isSetback ? [awardText(game, outcome)] : []), ...asideTexts(game, outcome)];
  return h(
    'li',
    { 'data-award': award, 'data-kind': kind, title: awardText(game, outcome) },
    h('span', 'number', number),
    h('span', 'who clip', playerName(game, seat)),
    h(
      'span',
      'what',
      award === 'sold-out' && total(game.startPool) > 0 ? t('table-log-sold-out', { level: what }) : what,
    ),
    dice ? diceAsThrown(dice) : h('span', 'no-dice', kind !== 'void' && t('table-log-no-faces')),
    h('span', 'kind', kind === 'virtual' ? t('table-log-virtual') : t('table-log-real')),
    notes.map((text) => h('span', 'aside', text)),
  );
}
