// Stands in for `core/assets.js`. A message file keeps its path, by which the element's own `fetch` finds it.

import { files } from 'counter:ui';

/** @param {string} path */
export const assetUrl = (path) => (path.startsWith('art/') ? files[path] : path);
