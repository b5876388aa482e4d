// How wide a line will be, without laying out the page.

const SIZE = 100;
const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement('canvas').getContext('2d'));

/** @param {string} text */
export function widthInEms(text) {
  ruler.font = `${SIZE}px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text).width / SIZE;
}
