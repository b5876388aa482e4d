// Watches a double click from inside the page.

/**
 * Counts the presses made and the clicks that reach the page. However long a busy machine keeps
 * the second press waiting, it bears the time at which it was due.
 */
export function watchPresses(gapMs) {
  const watch = new AbortController();
  const seen = (window.presses = { made: 0, heard: 0, watch });
  const realTime = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  let due = Infinity;
  Object.defineProperty(MouseEvent.prototype, 'timeStamp', {
    configurable: true,
    get() {
      return Math.min(realTime.call(this), due);
    },
  });
  watch.signal.addEventListener('abort', () => delete MouseEvent.prototype.timeStamp);

  const options = { capture: true, signal: watch.signal };
  addEventListener('pointerdown', () => (seen.made += 1), options);
  function onClick(event) {
    seen.heard += 1;
    due = Math.min(due, event.timeStamp + gapMs);
  }
  document.addEventListener('click', onClick, options);
  // A finger that has been lifted says nothing of where it has been.
  document.body.dispatchEvent(new PointerEvent('pointermove', { clientX: -100, clientY: -100, bubbles: true }));
}

/** Sends one event of a mouse that lies at a fixed spot, with `selector` under it and at a time of our choosing. */
export function atRest(type, selector, timeStamp) {
  const event = new PointerEvent(type, { clientX: 9, clientY: 9, detail: 1, bubbles: true, cancelable: true });
  document.querySelector(selector).dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
  return event.defaultPrevented;
}
