/**
 * Readies one deliberate click on what `find` returns, and gives that element.
 * The page may move or be rebuilt before the button comes up, so `window.aimed` says whether the click
 * arrived, and one that would land on anything else is stopped.
 */
export function aim(find) {
  const target = find();
  if (!target) throw new Error('there is no such element');
  if (target.closest(':disabled, [aria-disabled=true]')) throw new Error('it is disabled');

  // A pointer that has been away is not in the middle of a double click.
  (document.contains(target) ? document.body : target).dispatchEvent(
    new PointerEvent('pointermove', { clientX: -100, clientY: -100, bubbles: true }),
  );

  window.aimed?.watch.abort();
  // A driver chooses an option without the pointer.
  const aimed = (window.aimed = { arrived: target.matches('option'), watch: new AbortController() });
  const check = (event) => {
    if (aimed.arrived || !event.isTrusted) return;
    aimed.arrived = [target, find()].some((wanted) => event.composedPath().includes(wanted));
    if (aimed.arrived) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener('click', check, { capture: true, signal: aimed.watch.signal });
  return target;
}

/** The last button, link or label that reads `text`: a dialog's before the screen's. */
export function findByText(text) {
  const controls = [...document.querySelectorAll('button, a, label, summary, option')];
  return controls.filter((control) => control.textContent.replace(/\s+/g, ' ').includes(text)).pop();
}
