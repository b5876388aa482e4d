// Scaling a photograph down on the way in. Drawing it turns it upright, and leaves its metadata behind.

import { h } from '../../core/dom.js';

/** The first at which it fits is taken. */
const QUALITIES = [0.85, 0.7, 0.5, 0.3];

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function dataUrlOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(String(reader.result)));
    reader.addEventListener('error', () => reject(reader.error));
    reader.readAsDataURL(file);
  });
}

/**
 * @param {File} file Rejected if the webview cannot read it as a picture.
 * @param {Wire.Keepsakes} limits
 * @returns {Promise<string>} A JPEG in base64.
 */
export async function scaledDown(file, { maxPixels, maxBytes }) {
  const image = h('img', { src: await dataUrlOf(file) });
  await image.decode();
  const scale = Math.min(1, maxPixels / Math.max(image.naturalWidth, image.naturalHeight));
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.round(side * scale) || 1);
  const canvas = h('canvas', { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  // What is transparent would turn black.
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, width, height);

  let jpeg = '';
  for (const quality of QUALITIES) {
    jpeg = canvas.toDataURL('image/jpeg', quality).split(',')[1];
    if ((jpeg.length * 3) / 4 <= maxBytes) break;
  }
  return jpeg;
}
