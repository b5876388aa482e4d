// The site's `engine-files`.

import { assetUrl } from './assets.js';

/**
 * As bytes, since compiling from the stream needs a host that knows WebAssembly's media type.
 * @param {string} file
 */
async function download(file) {
  const response = await fetch(assetUrl(file));
  if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
  return response.arrayBuffer();
}

export const workerUrl = assetUrl('worker.js');

/** The page has begun this download already. */
export const wasm = download('engine.wasm');

export const extras = () => download('extras.wasm').catch(() => Promise.reject({ code: 'not-downloaded' }));
