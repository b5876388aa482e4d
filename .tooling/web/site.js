// The static site. What a page runs on is in `files`, under a name that follows its contents.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bundleScript, ROOT, WEB } from './bundle.js';
import { fingerprint } from './fingerprint.js';
import { fontRule, nameFaces } from './fonts.js';
import { writePage } from './page.js';
import { bundlePage } from './script.js';

const SOURCES = {
  'script-src': "'self' 'wasm-unsafe-eval'",
  'worker-src': "'self'",
  'connect-src': "'self'",
  'font-src': "'self'",
  'img-src': "'self'",
  'manifest-src': "'self'",
};

/**
 * @param {import('./build.js').Parts} parts
 * @returns {Promise<Record<string, string | Buffer>>} By their paths.
 */
export async function buildSite({ texts, wasm, extras, worker, throws, licences, faces }) {
  const files = {};
  /** @type {(name: string, contents: string | Buffer) => string} */
  function add(name, contents) {
    const path = `files/${name.replace('.', `-${fingerprint(contents)}.`)}`;
    files[path] = contents;
    return path;
  }
  const addFace = (face) => fontRule(face, add(face.name, face.bytes));

  const urls = {
    'engine.wasm': add('engine.wasm', wasm),
    'extras.wasm': add('extras.wasm', extras),
    'worker.js': add('worker.js', worker),
    'widgets/bowl/throws.json': add('throws.json', throws),
    'licences.txt': 'licences.txt',
  };
  const parts = { engineFiles: 'site-engine.js', urls };
  const early = await bundlePage({ ...parts, entry: 'early.js', texts: {} });
  const swaps = { [join(WEB, 'page/engine.js')]: join(WEB, 'site/early-engine.js') };
  const script = add('page.js', await bundlePage({ ...parts, entry: 'site.js', texts, swaps }));
  const wordRules = faces.map(addFace);
  const needed = Object.keys(files);
  // A font that comes after the first layout costs a second one.
  const firstFonts = needed.filter((path) => /-(en|first)-\w+\.woff2$/.test(path));
  const nameRules = (await nameFaces()).map(addFace);

  const page = await writePage({
    head: [
      ...firstFonts.map((path) => `<link rel="preload" href="${path}" as="font" crossorigin>`),
      '<link rel="manifest" href="manifest.json">',
      '<link rel="apple-touch-icon" href="icon-180.png">',
      '<meta name="apple-mobile-web-app-title" content="博饼">',
      '<meta name="apple-mobile-web-app-status-bar-style" content="black">',
    ],
    fontRules: [...nameRules, ...wordRules],
    script: { url: script },
    early,
    sources: SOURCES,
  });

  const unversioned = {
    'licences.txt': licences,
    'manifest.json': await readFile(join(WEB, 'site/manifest.json')),
    'icon.svg': await readFile(join(ROOT, 'icons/icon.svg')),
  };
  for (const icon of ['icon-180.png', 'icon-192.png', 'icon-512.png'])
    unversioned[icon] = await readFile(join(WEB, 'site/icons', icon));

  const release = {
    version: fingerprint(page, ...Object.values(unversioned)),
    script,
    needed: [...needed, ...Object.keys(unversioned)],
  };
  const serviceWorker = await bundleScript(join(WEB, 'site/service-worker.js'), {
    modules: { 'built-release': `export const release = ${JSON.stringify(release)};` },
  });
  return { ...files, ...unversioned, 'index.html': page, 'service-worker.js': serviceWorker };
}
