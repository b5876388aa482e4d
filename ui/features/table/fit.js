// How wide a line will be, without laying out the page.

const SIZE = 100;
/** Each of these is one em wide. They are counted, as the slice of the font that has them may not have loaded yet. */
const FULL_WIDTH = /[\p{Script=Han}\u3000-\u303f\uff01-\uff60]/gu;
const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement('canvas').getContext('2d'));

/** @param {string} text */
export function widthInEms(text) {
  ruler.font = `${SIZE}px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text.replace(FULL_WIDTH, '')).width / SIZE + (text.match(FULL_WIDTH)?.length ?? 0);
}
