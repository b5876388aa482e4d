// The single file's `engine-files`.

import { texts, urls } from 'built-files';
import { gunzipSync } from 'fflate';

/** A worker from a data URL would have no origin, and so no storage. */
export const workerUrl = URL.createObjectURL(new Blob([texts['worker.js']], { type: 'text/javascript' }));

/** Safari has its own way to unpack only from 16.4. */
export const wasm = fetch(urls['engine.wasm.gz'])
  .then((response) => response.arrayBuffer())
  .then((packed) => gunzipSync(new Uint8Array(packed)).buffer);
