// The site's `engine-files`. Its page has begun this download already.

import { assetUrl } from './assets.js';

export const workerUrl = assetUrl('worker.js');

/** As bytes, since compiling from the stream needs a host that knows WebAssembly's media type. */
export const wasm = fetch(assetUrl('engine.wasm')).then((response) => {
  if (!response.ok) throw new Error(`${response.status} ${response.url}`);
  return response.arrayBuffer();
});
