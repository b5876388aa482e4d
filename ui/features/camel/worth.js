// What each ticket and a die are worth, in coins.

import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button } from '../../widgets/controls.js';
import { signed } from '../../widgets/numbers.js';
import { camelLabel } from './pieces.js';

/** @type {(odds: Wire.CamelOdds, send: (step: Wire.CamelStep) => unknown) => HTMLElement[]} */
export function worthPanel({ racers, tickets, die }, send) {
  const heading = h('h2', 'label', t('camel-worth'));
  if (die === null) return [heading, h('p', 'fine', t('error-leg-over'))];

  const piles = racers.map(({ camel }) => ({ camel, pile: tickets.filter((ticket) => ticket.camel === camel) }));
  const best = Math.max(die, ...piles.flatMap(({ pile }) => pile.slice(0, 1).map(({ worth }) => worth)));

  /** @type {(ticket: Wire.CamelTicket, depth: number) => HTMLElement} Only the top one can be taken. */
  function ticketNode({ camel, pays, worth }, depth) {
    const face = [h('small', {}, pays), h('b', {}, signed(worth, 2))];
    if (depth > 0) return h('span', 'ticket', face);
    const label = t('camel-take-ticket', { camel: t(`camel-${camel}`), pays, worth: signed(worth, 2) });
    const look = { id: `ticket-${camel}`, class: worth === best ? 'ticket most' : 'ticket', title: label };
    return button(face, () => send({ step: 'take-ticket', camel }), look);
  }

  const rows = piles.map(({ camel, pile }) =>
    h('li', { 'data-camel': camel }, camelLabel(camel), pile.map(ticketNode)),
  );
  const dieRow = h(
    'li',
    { 'data-camel': 'grey' },
    t('camel-take-die'),
    h('span', die === best ? 'ticket most' : 'ticket', h('b', {}, signed(die, 2))),
  );
  return [heading, h('ul', 'tickets', rows, dieRow), h('p', 'fine', t('camel-worth-hint'))];
}
