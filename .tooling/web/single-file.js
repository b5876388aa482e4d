// `bobing.html`, which holds all that it needs. Names are left to the system's fonts.

import { gzipSync } from 'node:zlib';
import { fontRule } from './fonts.js';
import { dataUrl, writePage } from './page.js';
import { bundlePage } from './script.js';

const MOST_BYTES = 6_000_000;

const SOURCES = {
  // The worker inherits this policy, and Safari before 16 does not know the narrower 'wasm-unsafe-eval'.
  'script-src': "'unsafe-eval'",
  'worker-src': 'blob:',
  'font-src': 'data:',
};

/** @param {Buffer} bytes */
const packed = (bytes) => dataUrl('application/gzip', gzipSync(bytes));

/** @param {import('./build.js').Parts} parts */
export async function buildSingleFile({ texts, wasm, extras, worker, throws, licences, faces }) {
  const text = await bundlePage({
    entry: 'start.js',
    engineFiles: 'single-file-engine.js',
    texts: { ...texts, 'worker.js': worker, 'widgets/bowl/throws.json': throws, 'licences.txt': licences },
    urls: { 'engine.wasm.gz': packed(wasm), 'extras.wasm.gz': packed(extras) },
  });
  const fontRules = faces.map((face) => fontRule(face, dataUrl('font/woff2', face.bytes)));
  const page = await writePage({ head: [], fontRules, script: { text }, sources: SOURCES });
  const size = Buffer.byteLength(page);
  if (size > MOST_BYTES) throw new Error(`bobing.html would be ${size} bytes, and may be at most ${MOST_BYTES}.`);
  return { 'bobing.html': page };
}
