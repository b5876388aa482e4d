// Dragging a piece with the pointer.

/** How far a press wanders and is still a click. */
const MOUSE_PIXELS = 4;
const FINGER_PIXELS = 15;

/**
 * A press that does not move stays a click.
 * @template Target
 * @param {HTMLElement} piece
 * @param {PointerEvent} start
 * @param {object} steps
 * @param {(dx: number, dy: number) => Target} steps.aim Where it would come down.
 * @param {(target: Target | null) => unknown} steps.drop With null if the drag was broken off.
 */
export function drag(piece, start, { aim, drop }) {
  const ending = new AbortController();
  /** @type {Target | null} */
  let target = null;
  const slack = start.pointerType === 'touch' ? FINGER_PIXELS : MOUSE_PIXELS;
  if (start.pointerType !== 'touch') piece.focus();

  /** @param {PointerEvent} event */
  function move(event) {
    if (event.pointerId !== start.pointerId) return;
    const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (target === null && Math.hypot(dx, dy) < slack) return;
    target = aim(dx, dy);
    piece.classList.add('dragged');
    piece.style.transform = `translate(${dx}px, ${dy}px)`;
  }

  /** @param {PointerEvent} event */
  async function end(event) {
    if (event.pointerId !== start.pointerId) return;
    ending.abort();
    if (target === null) return;
    // The release is also a click on the piece, which must still find it marked as dragged.
    const clicked = new Promise((resolve) => setTimeout(resolve));
    try {
      await drop(event.type === 'pointerup' ? target : null);
      await clicked;
    } finally {
      piece.style.transform = '';
      // Settles it in its new place, from which it must not glide.
      piece.getBoundingClientRect();
      piece.classList.remove('dragged');
    }
  }

  addEventListener('pointermove', move, { signal: ending.signal });
  addEventListener('pointerup', end, { signal: ending.signal });
  addEventListener('pointercancel', end, { signal: ending.signal });
}
