// What `show-history` adds to the table: every hand's points, the latest first.

import { fill, h } from '../../../../../ui/core/dom.js';
import { t } from '../../../../../ui/core/i18n.js';
import { shortName } from '../../../../../ui/widgets/names.js';
import { signed } from '../../../../../ui/widgets/numbers.js';

/**
 * Outside its history page a sheet has only the last hand in full, but every running total.
 * @type {(standings: Wire.DoudizhuStanding[], index: number) => HTMLElement}
 */
function row(standings, index) {
  const scores = standings.map(({ trend }) => trend[index] - (trend[index - 1] ?? 0));
  const cells = scores.some(Boolean)
    ? scores.map((score) => h('td', score > 0 ? 'gain' : {}, signed(score)))
    : h('td', { colspan: scores.length }, t('doudizhu-void'));
  return h('tr', {}, h('th', { scope: 'row' }, index + 1), cells);
}

export function createPastHands() {
  const node = h('section', { class: 'past-hands panel', tabindex: 0, 'aria-label': t('doudizhu-hands') });
  return {
    node,
    /** @param {Wire.Doudizhu} sheet */
    show({ game, standings, handsPlayed }) {
      if (handsPlayed === 0) return void fill(node, h('p', 'fine', t('doudizhu-no-hands')));
      const names = game.players.map((_, seat) => h('th', { scope: 'col', class: 'clip' }, shortName(game, seat)));
      const rows = Array.from({ length: handsPlayed }, (_, index) => row(standings, index)).reverse();
      const heading = h('tr', {}, h('th', { scope: 'col' }, t('doudizhu-hand')), names);
      fill(node, h('table', 'list', h('thead', {}, heading), h('tbody', {}, rows)));
    },
  };
}
