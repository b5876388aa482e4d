// One row of the preview: what the source says, beside one of the people that it gives.

import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { isComposing } from '../../core/keys.js';
import { button, iconButton, textInput } from '../../widgets/controls.js';
import { isWaiting, leaveOut, split, take, undo } from './decisions.js';

/**
 * @typedef {object} Row
 * @property {import('./decisions.js').Decision} decision
 * @property {number} nth Of the line's people. The first row carries the source and the line's buttons.
 */

/**
 * @typedef {object} RowContext
 * @property {('name' | 'group' | 'table' | 'number')[]} fields
 * @property {(row: Row, act: () => void) => void} decide
 * @property {() => void} edited
 */

/** A cell may hold a whole list. */
const MOST_CHARACTERS = 300;

/**
 * @param {Row} row
 * @param {RowContext} context
 */
export function drawRow(row, context) {
  const { decision, nth } = row;
  const { line, people, isOpen } = decision;
  const guest = people[nth];
  const state = isWaiting(decision) ? 'waiting' : guest ? 'taken' : 'aside';
  const node = h(
    'div',
    { class: `roster-line ${state}`, 'data-row': line.row, 'data-continues': nth > 0 },
    h('span', { class: 'roster-place', title: line.sheet }, nth === 0 && line.row),
    h(
      'div',
      'roster-from',
      nth === 0 && [source(line), isOpen && h('p', 'roster-why clip', t(`roster-doubt-${line.doubt}`))],
    ),
    guest ? context.fields.map((part) => input(row, part, context)) : h('p', 'roster-reason clip', reason(line)),
    h('div', 'roster-actions', actions(row, context)),
  );
  node.addEventListener('input', () => {
    node.classList.toggle('waiting', isWaiting(decision));
  });
  return node;
}

/** @param {Wire.RosterLine} line */
function source({ source: cells, sheet }) {
  const shown = cells.map(([text, use]) => [text.slice(0, MOST_CHARACTERS), use]);
  return h(
    'p',
    { class: 'roster-cells clip', title: shown.map(([text]) => text).join(' · ') },
    sheet && h('span', { 'data-use': 'heading' }, sheet),
    shown.map(([text, use]) => h('span', { 'data-use': use }, text)),
  );
}

/** @param {Wire.RosterLine} line Of one that gives nobody. */
function reason({ source: cells, people, doubt }) {
  return t(`roster-use-${people.length > 0 || doubt ? 'left-out' : cells[0][1]}`);
}

/**
 * @param {Row} row
 * @param {RowContext['fields'][number]} part
 * @param {RowContext} context
 */
function input(row, part, { decide, edited }) {
  const { decision, nth } = row;
  const guest = decision.people[nth];
  const node = textInput({
    class: `roster-${part}`,
    value: guest[part] ?? '',
    placeholder: part === 'name' && t('roster-type-name'),
    'aria-label': t('roster-field', { field: t(`roster-${part}`), row: String(decision.line.row) }),
  });
  node.addEventListener('input', () => {
    Object.assign(guest, { [part]: part === 'name' ? node.value : node.value.trim() || null });
    decision.isChanged = true;
    edited();
  });
  node.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || isComposing(event) || !decision.isOpen) return;
    // The focus moves to a button, which the same key would press.
    event.preventDefault();
    decide(row, () => take(decision));
  });
  return node;
}

/**
 * @param {Row} row
 * @param {RowContext} context
 */
function actions(row, { decide }) {
  const { decision, nth } = row;
  const { line, people, isOpen, isChanged } = decision;
  /** @type {(name: string, act: () => void, kind: string) => HTMLElement} */
  const action = (name, act, kind) =>
    button(t(`roster-${name}`, { count: line.split.length }), () => decide(row, act), { class: `${kind} ${name}` });
  const kind = isOpen ? 'button' : 'button quiet';
  const maySplit = line.split.length > people.length && people.length > 0 && (isOpen || !isChanged);
  const ofLine = [
    !isOpen &&
      isChanged &&
      iconButton('undo', t('roster-undo'), () => decide(row, () => undo(decision)), { class: 'icon-button undo' }),
    maySplit && action('split', () => split(decision), kind),
    (isOpen || people.length === 0) && action('take', () => take(decision), kind),
    isOpen && action('leave-out', () => leaveOut(decision), kind),
  ];
  const remove = () => decide(row, () => leaveOut(decision, people[nth]));
  return [
    ...(nth === 0 ? ofLine : []),
    !isOpen && people[nth] && iconButton('close', t('roster-leave-out'), remove, { class: 'icon-button leave-out' }),
  ];
}
