// Picking a known person in a field that takes a name.

import { onPress } from '../../core/action.js';
import { fill, h, loadStylesheet, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { isComposing } from '../../core/keys.js';
import { personFacts } from '../../widgets/names.js';
import { byRecency, fold, knownPeople, matching } from './known.js';

const SHOWN = 30;
/** @type {Record<string, number>} */
const STEPS = { ArrowDown: 1, ArrowUp: -1 };
let pickers = 0;

/**
 * Offers known people under a field while a name is typed in it, or on Alt+↓.
 * @param {HTMLInputElement} input
 * @param {{ personId?: string | null, taken?: () => (string | null)[] }} [options]
 *   `personId` is who the field's present text means, and `taken` those who cannot be picked.
 * @returns {() => string | null} The id of the person picked, for as long as the field has their name.
 */
export function pickPerson(input, { personId = null, taken = () => [] } = {}) {
  const list = h('ul', {
    id: `known-${++pickers}`,
    class: 'known',
    role: 'listbox',
    tabindex: -1,
    'aria-label': t('setup-known'),
  });
  let chosen = { id: personId, name: input.value };
  /** @type {Promise<Wire.Person[]> | null} Asked for anew at each visit to the field. */
  let everyone = null;
  /** @type {Wire.Person[]} */
  let offered = [];
  let highlighted = -1;
  const picked = () => (input.value === chosen.name ? chosen.id : null);

  async function offer() {
    const [people] = await Promise.all([(everyone ??= knownPeople()), loadStylesheet('features/seats/picker.css')]);
    if (document.activeElement !== input) return;
    const unavailable = taken().filter((id) => id !== picked());
    const found = matching([...people].sort(byRecency), input.value);
    offered = found.filter(({ id }) => !unavailable.includes(id)).slice(0, SHOWN);
    const saysItAll = found.length === 1 && fold(found[0].name) === fold(input.value);
    if (offered.length === 0 || saysItAll) return close();
    fill(
      list,
      offered.map((person, index) => option(person, index, people)),
    );
    (input.closest('dialog') ?? input.closest('.screen'))?.append(list);
    set(input, { 'aria-expanded': 'true' });
    highlight(-1);
    place();
    addEventListener('scroll', place, true);
  }

  /** @type {(person: Wire.Person, index: number, people: Wire.Person[]) => HTMLElement} */
  function option(person, index, people) {
    const row = h(
      'li',
      { id: `${list.id}-${index}`, role: 'option' },
      h('span', 'clip', [person.name, ...person.otherNames].join(' / ')),
      h('small', 'fine clip', personFacts(person, people)),
    );
    return onPress(row, () => pick(person));
  }

  /** Under the field, or over it where there is no room. */
  function place() {
    if (!input.isConnected) return close();
    const field = input.getBoundingClientRect();
    const { width, height } = list.getBoundingClientRect();
    const top = field.bottom + height > innerHeight ? field.top - height : field.bottom;
    set(list, { style: { top: `${top}px`, left: `${Math.min(field.left, innerWidth - width)}px` } });
  }

  /** @param {number} index */
  function highlight(index) {
    highlighted = index;
    [...list.children].forEach((row, own) => row.setAttribute('aria-selected', String(own === index)));
    list.children[index]?.scrollIntoView({ block: 'nearest' });
    set(input, { 'aria-activedescendant': list.children[index]?.id });
  }

  function close() {
    highlight(-1);
    list.remove();
    set(input, { 'aria-expanded': 'false' });
    removeEventListener('scroll', place, true);
  }

  /** @param {Wire.Person} person */
  function pick({ id, name }) {
    chosen = { id, name };
    input.value = name;
    close();
    input.dispatchEvent(new CustomEvent('input', { bubbles: true }));
  }

  /** @param {KeyboardEvent} event */
  function actionFor({ key, altKey }) {
    if (!list.isConnected) return altKey && key === 'ArrowDown' && offer;
    if (key === 'Escape') return close;
    if (key === 'Enter') return highlighted >= 0 && (() => pick(offered[highlighted]));
    return key in STEPS && (() => highlight(Math.max(-1, Math.min(offered.length - 1, highlighted + STEPS[key]))));
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (isComposing(event)) return;
    if (event.key === 'Tab' && highlighted >= 0) pick(offered[highlighted]);
    const action = actionFor(event);
    if (!action) return event.key === 'Enter' ? close() : undefined;
    event.preventDefault();
    event.stopImmediatePropagation();
    action();
  }

  /** @param {Event} event A pick's own is a CustomEvent. */
  function onInput(event) {
    if (event instanceof CustomEvent) return;
    chosen = { id: null, name: '' };
    if (fold(input.value)) offer();
    else close();
  }

  function onBlur() {
    everyone = null;
    close();
  }

  // The field keeps the focus while a person is clicked.
  list.addEventListener('mousedown', (event) => event.preventDefault());
  input.addEventListener('keydown', onKey, true);
  set(input, { role: 'combobox', 'aria-autocomplete': 'list', 'aria-expanded': 'false', 'aria-controls': list.id });
  set(input, { oninput: onInput, onblur: onBlur });
  return picked;
}
