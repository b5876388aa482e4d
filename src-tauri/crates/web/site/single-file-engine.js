// The single file's `engine-files`.

import { texts, urls } from 'built-files';
import { gunzipSync } from 'fflate';

/**
 * Safari has its own way to do this only from 16.4.
 * @param {string} file
 */
async function unpack(file) {
  const packed = await (await fetch(urls[file])).arrayBuffer();
  return gunzipSync(new Uint8Array(packed)).buffer;
}

/** A worker from a data URL would have no origin, and so no storage. */
export const workerUrl = URL.createObjectURL(new Blob([texts['worker.js']], { type: 'text/javascript' }));

export const wasm = unpack('engine.wasm.gz');

export const extras = () => unpack('extras.wasm.gz');
