// The site's `engine-files`.

import { assetUrl } from './assets.js';

export const workerUrl = assetUrl('worker.js');

/** The worker fetches it, and so does not wait for the page's thread. */
export const wasm = Promise.resolve(new URL(assetUrl('engine.wasm'), location.href).href);

export async function extras() {
  const response = await fetch(assetUrl('extras.wasm')).catch(() => null);
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => null));
  if (!bytes) throw { code: 'not-downloaded' };
  return bytes;
}
