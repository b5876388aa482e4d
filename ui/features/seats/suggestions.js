// Known people who have no seat yet, narrowed by the name being typed.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button } from '../../widgets/controls.js';
import { personLabel } from '../../widgets/names.js';
import { fold, matching } from './known.js';

const KNOWN = 400;
const SHOWN = 6;

/** @param {ReturnType<typeof import('./seats.js').createSeats>} seats */
export function createSuggestions(seats) {
  const node = h('div', { class: 'suggestions', role: 'group', 'aria-label': t('setup-known'), hidden: true });
  /** @type {Wire.Person[]} */
  let people = [];

  function draw() {
    const typed = fold(seats.typed());
    /** @param {Wire.Person} person */
    const isSeated = ({ id, name }) =>
      seats.all.some((seat) =>
        seat.personId ? seat.personId === id : fold(seat.name) === fold(name) && fold(name) !== typed,
      );
    const matches = matching(people, typed).filter((person) => !isSeated(person));
    const chips = matches.slice(0, SHOWN).map((person) => {
      const label = personLabel(person, people);
      return button(h('span', 'clip', label), () => seats.seat(person), { title: label });
    });
    fill(node, chips);
  }

  for (const type of ['input', 'focusin', 'seatsdrawn']) seats.node.addEventListener(type, draw);
  return {
    node,
    async load() {
      ({ people } = await api.hallOfFame({ order: 'recent', limit: KNOWN }));
      node.hidden = people.length === 0;
      draw();
    },
  };
}
