// The bowl itself, as a bitmap. With no GPU, an SVG is drawn afresh in every frame in which dice or a hat
// pass over it, and this one took a third of the frame.

import { art, h } from '../../core/dom.js';

const picture = art('bowl');
const loaded = new Promise((resolve) => {
  picture.onload = resolve;
  picture.onerror = resolve;
});

/** It sees a bowl leave the page too, and its size of 0 frees the pixels. */
const sizes = new ResizeObserver((changes) => {
  for (const { target } of changes) draw(/** @type {HTMLCanvasElement} */ (target));
});

export async function createPorcelain() {
  await loaded;
  const canvas = h('canvas', 'porcelain');
  if (picture.naturalWidth > 0) sizes.observe(canvas);
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
function draw(canvas) {
  const size = Math.round(canvas.clientWidth * devicePixelRatio);
  Object.assign(canvas, { width: size, height: size });
  // The option keeps the pixels off the graphics card, which may lose them when the computer sleeps.
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(picture, 0, 0, size, size);
}
