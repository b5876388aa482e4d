// Tells the clicks that a hand means from those that it does not, and stops the latter before anything hears them.
// Keys, and a pointer that has moved to a control, are never held up.

/** A slow double click is 600 ms apart. */
const DOUBLE_CLICK_MS = 700;
/** Nobody taps twice to open things, so a finger's slip is over sooner. */
const DOUBLE_TAP_MS = 300;
/** Nobody sees a new control and decides on it sooner. */
const REACTION_MS = 350;
/** How far a hand that stays in one place wanders. */
const MOUSE_PIXELS = 8;
const FINGER_PIXELS = 24;

const CONTROLS = '[data-action], button, a, summary, label, input, select, textarea';
/** A double click in these selects a word, or opens and shuts a list. */
const FIELDS = 'input:not([type=checkbox], [type=radio]), select, textarea';

/**
 * @typedef {object} Rest Where the pointer has stayed.
 * @property {number} x
 * @property {number} y
 * @property {number} since
 * @property {Element | null} control The one that it came to, or last clicked.
 * @property {number} clickedAt
 */

/** @type {Rest | null} Null until the pointer is first seen. */
let rest = null;
let isUnmeant = false;
let doubleTapMs = DOUBLE_CLICK_MS;
/** @type {WeakMap<Node, number>} */
const appearedAt = new WeakMap();

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** @param {Event} event An event's own time does not depend on how busy the page was. */
const timeOf = (event) => event.timeStamp || performance.now();

/** @type {(one: Element | null, other: Element | null) => boolean} One that is drawn afresh is still the same. */
const isSame = (one, other) => one === other || Boolean(one && other && one.id && one.id === other.id);

/** @param {PointerEvent} event */
function follow(event) {
  const [isFinger, control] = [event.pointerType === 'touch', controlOf(event)];
  const distance = rest ? Math.hypot(event.clientX - rest.x, event.clientY - rest.y) : Infinity;
  if (rest && distance <= (isFinger ? FINGER_PIXELS : MOUSE_PIXELS)) return rest;
  if (rest && isFinger && control && isSame(control, rest.control)) return rest;
  // A press on a page that has only just loaded may be the second half of the click that reloaded it.
  const clickedAt = !rest && event.type === 'pointerdown' ? 0 : -Infinity;
  rest = { x: event.clientX, y: event.clientY, since: timeOf(event), control, clickedAt };
  return rest;
}

/** @type {(before: Element | null, now: Element | null) => boolean} Such as one die face after another. */
function isMeantToRepeat(before, now) {
  if (!before?.matches('[data-repeats]') || !now?.matches('[data-repeats]')) return false;
  return isSame(before, now) || before.parentNode === now.parentNode || before.isEqualNode(now);
}

/** @param {Node | null} node */
function latestAppearance(node) {
  let latest = -Infinity;
  for (; node; node = node.parentNode) latest = Math.max(latest, appearedAt.get(node) ?? -Infinity);
  return latest;
}

/** @param {PointerEvent} event */
function judge(event) {
  const { since, control: before, clickedAt } = follow(event);
  const [control, time] = [controlOf(event), timeOf(event)];
  const appeared = latestAppearance(control);
  const isSecondClick = time - clickedAt <= (event.pointerType === 'touch' ? doubleTapMs : DOUBLE_CLICK_MS);
  const isSurprise = !isSame(before, control) && appeared > since && time - appeared <= REACTION_MS;
  isUnmeant = (isSecondClick || (isSurprise && since < time)) && !isMeantToRepeat(before, control);
}

/** @param {Event} event */
function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent} event A clicked button takes no focus, or a later Enter would press it again. */
function onMouseDown(event) {
  if (isUnmeant) return stop(event);
  if (!controlOf(event)?.matches('button[data-action], [type=submit]')) return;
  event.preventDefault();
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.matches('button, a')) focused.blur();
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A key or a script made it.
  if (event.detail === 0) return;
  if (isUnmeant) return stop(event);
  const control = controlOf(event);
  if (!rest || !control || control.matches(FIELDS)) return;
  Object.assign(rest, { x: event.clientX, y: event.clientY, control, clickedAt: timeOf(event) });
}

/** @param {MutationRecord[]} changes */
function noteAppearances(changes) {
  const now = performance.now();
  for (const { type, target, addedNodes } of changes) {
    for (const node of type === 'attributes' ? [target] : addedNodes) appearedAt.set(node, now);
  }
}

/** Whether the device is worked by finger, so that keys need no mention and a focused field raises a keyboard. */
export const isTouch = () => matchMedia('(pointer: coarse)').matches;

/** @param {{ quickTaps?: boolean }} [options] For a page on which one finger plays throw after throw. */
export function watchPointer({ quickTaps = false } = {}) {
  if (quickTaps) doubleTapMs = DOUBLE_TAP_MS;
  addEventListener('pointermove', (event) => event.pointerType === 'touch' || follow(event), true);
  addEventListener('pointerdown', judge, true);
  addEventListener('mousedown', onMouseDown, true);
  addEventListener('click', onClick, true);
  const watched = { subtree: true, childList: true, attributeFilter: ['hidden', 'open'] };
  new MutationObserver(noteAppearances).observe(document.body, watched);
}
