// Where the browser edition's sources are, and how esbuild joins them.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const UI = join(ROOT, 'ui');
export const WEB = join(ROOT, 'src-tauri/crates/web');
/** What `cargo xtask web` compiles first. */
export const PARTS = join(ROOT, 'target/web-parts');

const COMMON = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  write: false,
  charset: 'utf8',
  legalComments: 'none',
  logLevel: 'warning',
  nodePaths: [join(ROOT, '.tooling/node_modules')],
};

/**
 * @typedef {object} Changes
 * @property {Record<string, string>} [swaps] The file that stands in for a bare name, or for another file.
 * @property {Record<string, string>} [modules] The source of a bare name.
 * @property {(path: string) => boolean} [isLeftOut] Such a file is bundled as if it were empty.
 */

/** @param {Changes} changes */
function changesPlugin({ swaps = {}, modules = {}, isLeftOut = () => false }) {
  return {
    name: 'changes',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /./ }, ({ path, resolveDir }) => {
        if (path in modules) return { path, namespace: 'made' };
        const swap = swaps[path.startsWith('.') ? join(resolveDir, path) : path];
        return swap && { path: swap };
      });
      onLoad({ filter: /./, namespace: 'made' }, ({ path }) => ({ contents: modules[path], resolveDir: ROOT }));
      onLoad({ filter: /\.(js|css)$/ }, ({ path }) => {
        if (!isLeftOut(path)) return undefined;
        // As an ES module, so that a static import from it stops the build.
        return path.endsWith('.js') ? { contents: 'export {}' } : { contents: '', loader: 'css' };
      });
    },
  };
}

/**
 * One classic script.
 * @param {string} entry
 * @param {Changes} [changes]
 */
export async function bundleScript(entry, changes = {}) {
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: [entry],
    format: 'iife',
    target: 'es2022',
    banner: { js: '"use strict";' },
    // The engine's bindings look there only when they are not handed their WebAssembly.
    define: { 'import.meta.url': 'location.href' },
    plugins: [changesPlugin(changes)],
  });
  return outputFiles[0].text;
}

/**
 * A stylesheet with all that it imports, and its pictures as data URLs.
 * @param {string} entry
 * @param {Changes} [changes]
 */
export async function bundleStyles(entry, changes = {}) {
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: [entry],
    // Minifying the syntax would drop the plain declarations that older browsers fall back on.
    minify: false,
    minifyWhitespace: true,
    loader: { '.svg': 'dataurl' },
    plugins: [changesPlugin(changes)],
  });
  return outputFiles[0].text;
}

/** @param {'app' | 'counter'} engine */
export function bundleWorker(engine) {
  const swaps = {
    'bobing-engine': join(PARTS, engine, 'bobing_web.js'),
    'bobing-extras': join(PARTS, 'extras/bobing_web_extras.js'),
  };
  return bundleScript(join(WEB, 'engine/worker.js'), { swaps });
}

/** The part of the engine that reads pasted names and writes spreadsheets. */
export const readExtras = () => readFile(join(PARTS, 'extras/bobing_web_extras_bg.wasm'));

/** @param {'app' | 'counter'} engine */
export const readEngine = (engine) => readFile(join(PARTS, engine, 'bobing_web_bg.wasm'));
