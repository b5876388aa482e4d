// One table of the hall: a round table with its seats, over the names of those who sit there.

import { h, svg } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { button, iconButton } from '../../../widgets/controls.js';
import { tableName } from '../../results/index.js';

/**
 * @typedef {object} TableFacts
 * @property {number} table
 * @property {string} name
 * @property {number} size
 * @property {'few' | 'many' | null} misfit
 * @property {Wire.TableDetails | undefined} own
 * @property {string} search What is being looked for, in lower case.
 */

const MOST_SEATS_DRAWN = 24;

/** @param {number} size */
function roundTable(size) {
  const count = Math.min(size, MOST_SEATS_DRAWN);
  const seats = Array.from({ length: count }, (_, seat) =>
    svg('circle', { class: 'seat', cy: -17, r: 2.2, transform: `rotate(${(360 * seat) / count})` }),
  );
  const top = [svg('circle', { class: 'cloth', r: 12.5 }), svg('circle', { class: 'porcelain', r: 4.5 })];
  return svg('svg', { class: 'round-table', viewBox: '-20 -20 40 40', 'aria-hidden': 'true' }, top, seats);
}

/**
 * @param {TableFacts} facts
 * @param {Wire.SeatedGuest[]} guests
 * @param {{ hand: import('./hand.js').Hand, edit: () => unknown }} actions
 */
export function tableCard({ table, name, size, misfit, own, search }, guests, { hand, edit }) {
  /** @param {Wire.SeatedGuest} guest */
  function row(guest) {
    const marks = [
      guest.absent && t('prepare-tag-absent'),
      own?.captain === guest.number && t('prepare-captain'),
      guest.pinned && t('prepare-tag-pinned'),
    ].filter(Boolean);
    const isFound = search && [guest.name, guest.staffNumber].some((text) => text?.toLowerCase().includes(search));
    const aside = marks.length > 0 ? marks.map((mark) => h('b', 'tag', mark)) : h('small', 'clip', guest.group);
    const control = button([h('span', 'clip', guest.name), aside], () => hand.touch(guest), {
      id: `guest-${guest.number}`,
      class: ['guest', guest.absent && 'absent', isFound && 'found'].filter(Boolean).join(' '),
      title: [guest.name, guest.group, guest.staffNumber].filter(Boolean).join(' · '),
    });
    return h('li', {}, control);
  }

  const facts = [
    misfit ? t(`prepare-too-${misfit}`, { count: size }) : t('player-count', { count: size }),
    own?.reserved && t('prepare-tag-reserved'),
    own?.items && t('prepare-tag-own-prizes'),
  ]
    .filter(Boolean)
    .join(' · ');
  const title = tableName(name);
  const card = h(
    'section',
    { class: misfit ? 'hall-table unfit' : 'hall-table', id: `table-${table}` },
    h(
      'header',
      {},
      roundTable(size),
      h('div', {}, h('h3', { class: 'clip', title }, title), h('p', { class: 'clip', title: facts }, facts)),
      iconButton('edit', t('prepare-edit-table', { table: title }), edit, { id: `edit-table-${table}` }),
      button(t('prepare-sit-here'), () => hand.moveTo(table), { id: `here-${table}`, class: 'button here' }),
    ),
    h('ul', {}, guests.length > 0 ? guests.map(row) : h('li', 'nobody clip', t('prepare-empty-table'))),
  );
  hand.mark(card);
  return card;
}
