// What `show-history` adds to the table: every hand's points, the latest first.

import { fill, h } from '../../../../../ui/core/dom.js';
import { t } from '../../../../../ui/core/i18n.js';
import { shortName } from '../../../../../ui/widgets/names.js';
import { signed } from '../../../../../ui/widgets/numbers.js';

/** @type {(game: Wire.CardGame, record: Wire.DoudizhuRecord, number: number) => HTMLElement} */
function row(game, { hand, scored }, number) {
  /** @type {(score: number, seat: number) => HTMLElement} */
  const points = (score, seat) =>
    h('td', seat === hand.landlord ? { class: 'of-landlord', title: t('doudizhu-landlord') } : {}, signed(score));
  const cells = scored?.scores.map(points) ?? h('td', { colspan: game.players.length }, t('doudizhu-void'));
  return h('tr', {}, h('th', { scope: 'row' }, number), cells);
}

export function createPastHands() {
  const node = h('section', { class: 'past-hands panel', tabindex: 0, 'aria-label': t('doudizhu-hands') });
  return {
    node,
    /** @param {Wire.Doudizhu} sheet */
    show({ game, records, handsPlayed }) {
      if (records.length === 0) return void fill(node, h('p', 'fine', t('doudizhu-no-hands')));
      const names = game.players.map((_, seat) => h('th', { scope: 'col', class: 'clip' }, shortName(game, seat)));
      const rows = [...records].reverse().map((record, index) => row(game, record, handsPlayed - index));
      const heading = h('tr', {}, h('th', { scope: 'col' }, t('doudizhu-hand')), names);
      fill(node, h('table', 'list', h('thead', {}, heading), h('tbody', {}, rows)));
    },
  };
}
