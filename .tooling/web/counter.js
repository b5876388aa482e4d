// Builds `ddz-counter.js`: the app's Dou Dizhu screens, their styles and messages, and an engine, in one script.

import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, transform } from 'esbuild';
import { bundleScript, bundleStyles, bundleWorker, readEngine, UI, WEB } from './bundle.js';
import { forShadow } from './shadow-styles.js';
import { LINKED_STYLES } from './ui-files.js';

const COUNTER = join(WEB, 'counter');
const PAGE = join(COUNTER, 'inside/page.js');
const MESSAGE_FILES = ['common', 'errors', 'setup', 'doudizhu', 'counter'];

/** The modules of `ui` that belong to a whole app, and what stands in for each. */
const SWAPS = {
  'core/action.js': 'action.js',
  'core/assets.js': 'assets.js',
  'core/fullscreen.js': 'absent.js',
  'core/router.js': 'router.js',
  'core/transport.js': 'transport.js',
  'features/browser/index.js': 'absent.js',
  'features/seats/paste.js': 'paste.js',
  'features/shell/index.js': 'shell.js',
  'widgets/sound/speaker.js': 'absent.js',
};
/** An entry module also names these, which only the app uses. */
const UNUSED = ['features/card-games/card-table.js', 'features/seats/picker.js'];

const BANNER = `/*! <ddz-counter>, a Dou Dizhu score keeper from Bobing (MIT licence). It holds @fluent/bundle (Apache 2.0, Mozilla),
SQLite (public domain) and Rust libraries, whose licences are in the licences.txt that is built with it. */`;

const read = (...path) => readFileSync(join(...path), 'utf8');

/** @param {Record<string, unknown>} values */
const moduleOf = (values) =>
  Object.entries(values)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join('\n');

/** @param {Record<string, string>} files What `counter:ui` holds. */
function insidePlugin(files) {
  const inUi = (path) => join(UI, path);
  const swaps = new Map(Object.entries(SWAPS).map(([from, to]) => [inUi(from), join(COUNTER, 'swaps', to)]));
  const unused = UNUSED.map(inUi);
  const contents = `${moduleOf({ files })}\nexport * as fluent from '@fluent/bundle';`;
  return {
    name: 'inside',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^counter:ui$/ }, ({ path }) => ({ path, namespace: 'counter' }));
      onLoad({ filter: /./, namespace: 'counter' }, () => ({ contents, resolveDir: import.meta.dirname }));
      onResolve({ filter: /^\./ }, ({ path, resolveDir, importer }) => {
        const target = resolve(resolveDir, path);
        if (unused.includes(target)) return { path: target, external: true, sideEffects: false };
        return swaps.has(target) && swaps.get(target) !== importer ? { path: swaps.get(target) } : null;
      });
    },
  };
}

/** @param {Record<string, string>} files */
async function bundleInside(files) {
  const { outputFiles } = await build({
    entryPoints: [join(COUNTER, 'inside/main.js')],
    bundle: true,
    write: false,
    format: 'iife',
    globalName: 'inside',
    charset: 'utf8',
    inject: [PAGE],
    plugins: [insidePlugin(files)],
  });
  return outputFiles[0].text;
}

/** @param {string} code The UI may change, and what it then takes for granted of a page must not pass unnoticed. */
function checkStaysInside(code) {
  const page = read(PAGE);
  const asked = [...code.matchAll(/\bownDocument\.(\w+)/g)].map(([, member]) => member);
  const missing = asked.find((member) => !new RegExp(`^  (get )?${member}\\b`, 'm').test(page));
  if (missing) throw new Error(`The counter uses document.${missing}, which ${PAGE} does not give it.`);
  const outside = /(?<![\w.'"/ -])(location\.\w+|history\.\w+State|inner(Width|Height)|__require\([^)]+\))/.exec(
    code.replace(/([=(,:;?]|^) +/gm, '$1'),
  );
  if (outside) throw new Error(`The counter must not use ${outside[0]}.`);
}

/** @param {string} code */
function filesFor(code) {
  const messages = readdirSync(join(UI, 'locales')).flatMap((language) =>
    MESSAGE_FILES.map((file) => `locales/${language}/${file}.ftl`).map((path) => [path, read(UI, path)]),
  );
  const art = readdirSync(join(UI, 'art'))
    .filter((file) => code.includes(`"${file.replace('.svg', '')}"`))
    .map((file) => [`art/${file}`, `data:image/svg+xml,${encodeURIComponent(read(UI, 'art', file))}`]);
  return Object.fromEntries([...messages, ...art]);
}

/** The app's common styles in its own order, without its fonts, which a shadow DOM cannot declare. */
async function styles() {
  const common = LINKED_STYLES.filter((path) => !path.startsWith('fonts/'));
  const paths = [...common, 'features/doudizhu/doudizhu.css'].map((path) => join(UI, path));
  const parts = await Promise.all([...paths, join(COUNTER, 'counter.css')].map((path) => bundleStyles(path)));
  return (await transform(forShadow(parts.join('\n')), { loader: 'css', minifyWhitespace: true })).code;
}

/** @param {string} script A page may be in any encoding, and reads its scripts in that. esbuild skips regular expressions. */
const inAscii = (script) =>
  script.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export async function buildCounter() {
  const bare = await bundleInside({});
  checkStaysInside(bare);
  const [inside, css, workerSource] = await Promise.all([
    bundleInside(filesFor(bare)),
    styles(),
    bundleWorker('counter'),
  ]);
  const packedWasm = gzipSync(await readEngine('counter'), { level: 9 }).toString('base64');
  const modules = {
    'counter:inside': `export default function () { ${inside}; return inside; }`,
    'counter:styles': moduleOf({ css }),
    'counter:engine': moduleOf({ workerSource, packedWasm }),
  };
  const script = await bundleScript(join(COUNTER, 'element.js'), { modules });
  return { 'ddz-counter.js': `${BANNER}\n${inAscii(script)}`, 'ddz-counter.html': read(COUNTER, 'example.html') };
}
