// The browser edition's stand-in for `ui/core/assets.js`.

import { texts, urls } from 'built-files';

/** @type {Record<string, string>} */
const TYPES = { css: 'text/css', svg: 'image/svg+xml', json: 'application/json' };

/** @type {typeof import('../../../../ui/core/assets.js').assetUrl} */
export function assetUrl(path) {
  if (path in urls) return urls[path];
  if (!(path in texts)) throw new Error(`The browser edition was built without ${path}.`);
  const type = TYPES[path.slice(path.lastIndexOf('.') + 1)] ?? 'text/plain';
  return (urls[path] = `data:${type};charset=utf-8,${encodeURIComponent(texts[path])}`);
}
