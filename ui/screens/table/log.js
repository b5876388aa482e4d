// Every throw, newest first. Older rows are built as they are scrolled to.

import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { diceRow } from '../../parts/pieces.js';
import { awardText, playerName, throwName } from '../../parts/words.js';

const PAGE = 30;

export function createLog() {
  /** @type {Wire.Outcome[]} */
  let throws = [];
  /** @type {Wire.Game} */
  let shownGame;
  const list = h('ol', { tabindex: 0, 'aria-label': t('table-log'), onscroll: onScroll });

  function addOlder() {
    const end = throws.length - list.children.length;
    const older = throws.slice(Math.max(0, end - PAGE), end).reverse();
    list.append(...older.map((outcome) => row(shownGame, outcome)));
  }

  function onScroll() {
    if (list.scrollTop + 2 * list.clientHeight > list.scrollHeight) addOlder();
  }

  return {
    node: h('section', 'log panel', h('h2', 'label', t('table-log')), list),

    /**
     * @param {Wire.Game} game
     * @param {Wire.LogEntry[]} entries
     */
    replace(game, entries) {
      shownGame = game;
      throws = entries.filter((entry) => entry.entry === 'throw');
      fill(list);
      addOlder();
    },

    /**
     * @param {Wire.Game} game
     * @param {Wire.Outcome} outcome
     */
    add(game, outcome) {
      shownGame = game;
      throws.push(outcome);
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
  const what = throwName(outcome);
  return h(
    'li',
    { 'data-award': award, 'data-kind': kind, title: awardText(game, outcome) },
    h('span', 'number', number),
    h('span', 'who clip', playerName(game, seat)),
    h('span', 'what', award === 'sold-out' ? t('table-log-sold-out', { level: what }) : what),
    dice ? diceRow(dice) : h('span', 'no-dice', kind === 'blank' && t('table-log-no-faces')),
    h('span', 'kind', kind === 'virtual' ? t('table-log-virtual') : t('table-log-real')),
  );
}
