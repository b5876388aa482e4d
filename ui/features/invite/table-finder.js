// Choosing one of up to a thousand tables: by typing part of its name, or by stepping to the next.

import { REPEATS } from '../../core/action.js';
import { h, redraw } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button, iconButton, textInput } from '../../widgets/controls.js';
import { tableName } from '../results/index.js';

const MOST_OFFERED = 4;

/** @param {string} text */
const comparable = (text) => text.normalize('NFKC').toLowerCase().replace(/\s/g, '');

/**
 * @param {string[]} names
 * @param {(table: number | null) => unknown} onChoose Null while no table has the name that is typed.
 */
export function createTableFinder(names, onChoose) {
  const keys = names.map((name) => [name, tableName(name)].map(comparable));
  const label = t('invite-find-table');
  const input = textInput({
    id: 'invite-table',
    autofocus: true,
    placeholder: label,
    'aria-label': label,
    oninput: search,
  });
  const others = h('div', 'other-tables');
  let chosen = 0;

  /** @param {number} table */
  function choose(table) {
    chosen = table;
    input.value = '';
    redraw(others);
    return onChoose(table);
  }

  function search() {
    const typed = comparable(input.value);
    if (!typed) return (redraw(others), onChoose(chosen));
    const found = [...keys.keys()].filter((table) => keys[table].some((key) => key.includes(typed)));
    const best = found.find((table) => keys[table].includes(typed)) ?? found[0];
    const offered = found.filter((table) => table !== best).slice(0, MOST_OFFERED);
    redraw(
      others,
      offered.map((table) => button(h('span', 'clip', tableName(names[table])), () => choose(table))),
    );
    chosen = best ?? chosen;
    return onChoose(best ?? null);
  }

  /** @type {(icon: 'back' | 'forward', id: string, by: number) => HTMLElement} */
  const stepper = (icon, id, by) =>
    iconButton(icon, t(id), () => choose((chosen + by + names.length) % names.length), { id, ...REPEATS });

  return h(
    'div',
    'table-finder',
    stepper('back', 'invite-previous', -1),
    input,
    stepper('forward', 'invite-next', 1),
    others,
  );
}
