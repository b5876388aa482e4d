// Starts engines from the bytes in this very script. They are unpacked and compiled once, when first needed.

import { packedWasm, workerSource } from 'counter:engine';
import { startEngine } from '../engine/client.js';

/** @typedef {ReturnType<typeof startEngine>} Engine */

/** @type {{ workerUrl: string, wasm: Promise<WebAssembly.Module> } | undefined} */
let files;

async function compile() {
  const text = atob(packedWasm);
  const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

/** @param {string} name Of its database. */
export function startOwnEngine(name) {
  files ??= { workerUrl: URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' })), wasm: compile() };
  return startEngine({ ...files, name });
}
