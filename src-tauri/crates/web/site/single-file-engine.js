// The single file's `engine-files`.

import { texts, urls } from 'built-files';

/** A worker from a data URL would have no origin, and so no storage. */
export const workerUrl = URL.createObjectURL(new Blob([texts['worker.js']], { type: 'text/javascript' }));

export const wasm = fetch(urls['engine.wasm']).then((response) => response.arrayBuffer());
