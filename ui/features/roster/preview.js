// A reading laid out for checking: the doubts first, then the source beside its people.

import { fill, h, redraw, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { errorText } from '../../core/notice.js';
import { button, textInput, toolButton } from '../../widgets/controls.js';
import { confirmation, corrections, hasRareEncoding } from './corrections.js';
import { decisionsFor, isSetAside, isWaiting, leaveOut, take } from './decisions.js';
import { drawRow } from './row.js';
import { createRowsInView } from './rows-in-view.js';

/** @typedef {import('./decisions.js').Decision} Decision */
/** @typedef {import('./row.js').Row} Row */

const LINES_WORTH_SEARCHING = 30;
const DETAILS = /** @type {const} */ (['group', 'table', 'number']);
/** The rows speak for these themselves. */
const SHOWN_IN_ROWS = ['roster-row', 'roster-empty'];

/** @param {{ read: (choices: Wire.RosterChoices) => unknown, changed: (soFar: Wire.Guest[] | null) => void }} spec */
export function createPreview({ read, changed }) {
  /** @type {Decision[]} In the order of the source. */
  let decisions = [];
  /** @type {Wire.AppError | null} About the whole file. */
  let problem = null;
  /** @type {import('./row.js').RowContext} */
  const context = { fields: ['name'], decide, edited: sumUp };

  const verdict = h('p', { class: 'roster-verdict', role: 'status' });
  const question = h('div', 'roster-question');
  const options = h('div', { hidden: true });
  const columns = h('div', { class: 'roster-columns', 'aria-hidden': 'true' });
  const list = createRowsInView((/** @type {Row} */ row) => drawRow(row, context), {
    class: 'roster-lines',
    role: 'group',
    'aria-label': t('roster-lines'),
  });
  const search = textInput({ id: 'find', placeholder: t('roster-find'), 'aria-label': t('roster-find') });
  const toggle = toolButton('settings', t('roster-options'), () => showOptions(options.hidden), { id: 'options' });
  const table = h('div', 'roster-sheet panel', columns, list.node);
  const node = h('div', 'roster-preview', h('div', 'roster-bar', verdict, search, toggle), question, options, table);
  /** @type {import('../../core/dom.js').Child} */
  let confirm = null;

  const soFar = () => decisions.flatMap(({ people, isOpen }) => (isOpen ? [] : people));

  /** @param {boolean} isShown */
  function showOptions(isShown) {
    options.hidden = !isShown;
    set(toggle, { 'aria-expanded': String(isShown) });
  }

  /** A settled doubt keeps its place, so that nothing moves from under the pointer. */
  function showRows() {
    const wanted = search.hidden ? '' : search.value.trim().toLowerCase();
    /** @param {string} text */
    const matches = (text) => text.toLowerCase().includes(wanted);
    /** @param {Decision} decision */
    const rowsOf = (decision) => {
      const all = Array.from({ length: Math.max(1, decision.people.length) }, (_, nth) => ({ decision, nth }));
      if (!wanted) return all;
      const named = all.filter(({ nth }) => matches(decision.people[nth]?.name ?? ''));
      return named.length > 0 || !decision.line.source.some(([text]) => matches(text)) ? named : all;
    };
    const doubtsFirst = [...decisions.filter(({ line }) => line.doubt), ...decisions.filter(({ line }) => !line.doubt)];
    list.show(doubtsFirst.flatMap(rowsOf));
  }

  /** @type {import('./row.js').RowContext['decide']} */
  function decide({ decision }, act) {
    act();
    showRows();
    sumUp();
    const own = list.node.querySelector(`[data-row="${decision.line.row}"]`);
    const next = own?.querySelector(isWaiting(decision) && !decision.isOpen ? 'input' : 'button');
    (next instanceof HTMLElement ? next : list.node).focus({ preventScroll: true });
  }

  /** @param {(decision: Decision) => void} act */
  function decideAll(act) {
    decisions.filter(isWaiting).forEach((decision) => act(decision));
    showRows();
    sumUp();
  }

  function sumUp() {
    const people = soFar();
    /** @param {'group' | 'table'} part */
    const kinds = (part) => new Set(people.map((guest) => guest[part]).filter(Boolean)).size;
    const counts = { groups: kinds('group'), tables: kinds('table'), aside: decisions.filter(isSetAside).length };
    fill(
      verdict,
      h('b', {}, t('roster-people', { count: people.length })),
      Object.entries(counts).map(([what, count]) => count > 0 && h('span', {}, t(`roster-${what}`, { count }))),
    );
    redraw(question, ask());
    changed(people);
  }

  function ask() {
    if (problem) return [h('p', { class: 'roster-problem', role: 'alert' }, errorText(problem)), confirm];
    const count = decisions.filter(isWaiting).length;
    if (count === 0) return decisions.some(({ line }) => line.doubt) && h('p', 'roster-settled', t('roster-settled'));
    return [
      h('p', { class: 'roster-problem', role: 'alert' }, t('roster-doubts', { count })),
      count > 1 && button(t('roster-take-all'), () => decideAll(take), { id: 'take-all' }),
      count > 1 && button(t('roster-leave-all'), () => decideAll(leaveOut), { id: 'leave-all' }),
    ];
  }

  /**
   * @param {Wire.Roster} roster
   * @param {Wire.RosterChoices} choices
   */
  function show(roster, choices) {
    decisions = decisionsFor(roster.lines, decisions);
    problem = SHOWN_IN_ROWS.includes(roster.problem?.code ?? '') ? null : roster.problem;
    const answer = confirmation(roster);
    confirm = answer && button(t('roster-confirm'), () => read({ ...choices, ...answer }), { id: 'confirm' });
    redraw(options, corrections(roster, choices, read));
    showOptions(Boolean(answer) || hasRareEncoding(roster) || (!options.hidden && Object.keys(choices).length > 0));

    const everyone = roster.lines.flatMap(({ people, split, offer }) => [...people, ...split, offer]);
    context.fields = ['name', ...DETAILS.filter((part) => everyone.some((guest) => guest?.[part]))];
    fill(
      columns,
      h('span', 'roster-place'),
      h('span', 'roster-from', t('roster-source')),
      context.fields.map((part) => h('span', `roster-${part} clip`, t(`roster-${part}`))),
      h('span', 'roster-actions'),
    );
    table.classList.toggle(
      'has-doubts',
      roster.lines.some(({ doubt }) => doubt),
    );
    search.hidden = Math.max(decisions.length, soFar().length) < LINES_WORTH_SEARCHING;
    list.node.scrollTop = 0;
    showRows();
    sumUp();
  }

  function clear() {
    [decisions, problem, search.value] = [[], null, ''];
    list.show([]);
    changed(null);
  }

  /** Everyone, or `null` while there is nobody or something is still to be settled. */
  function people() {
    const all = soFar();
    return problem || all.length === 0 || decisions.some(isWaiting) ? null : all;
  }

  search.addEventListener('input', showRows);
  return { node, show, clear, people };
}
