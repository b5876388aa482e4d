// Which modules and stylesheets a phone can load. Those must keep to older browsers than the rest.

import { existsSync, readFileSync } from 'node:fs';
import { posix, relative } from 'node:path';
import { OLDEST } from './browsers.js';
import { readUi } from './imports.js';

/** @param {string} root The `ui` folder. */
function phoneFiles(root) {
  const { importsOf } = readUi(root);
  const named = (file, pattern) => {
    const text = existsSync(`${root}/${file}`) ? readFileSync(`${root}/${file}`, 'utf8') : '';
    return [...text.matchAll(pattern)].map(([, path]) => path);
  };

  function loadedBy(file) {
    if (file.endsWith('.html')) return named(file, /="([^"]+\.(?:css|js))"/g);
    if (file.endsWith('.css'))
      return named(file, /@import url\((.+?)\)/g).map((path) => posix.join(posix.dirname(file), path));
    const ownSheet = file.endsWith('/phone.js') ? [file.replace(/js$/, 'css')] : [];
    return [...importsOf(file), ...named(file, /'([\w/-]+\.css)'/g), ...ownSheet];
  }

  const files = new Set(['phone.html']);
  for (const file of files) for (const next of loadedBy(file)) files.add(next);
  return files;
}

/**
 * @param {string} root The `ui` folder.
 * @returns {(filename: string) => Record<string, number>} The oldest browsers that may load a file.
 */
export function browsersByFile(root) {
  let onPhones;
  return (filename) => {
    onPhones ??= phoneFiles(root);
    const isOnPhones = onPhones.has(relative(root, filename).replaceAll('\\', '/'));
    return isOnPhones ? { ...OLDEST.desktop, ...OLDEST.phone } : OLDEST.desktop;
  };
}
