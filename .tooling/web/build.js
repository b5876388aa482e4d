// Writes the browser edition, from `ui` and the engine that `cargo xtask web` has compiled.
// Usage: node .tooling/web/build.js [--out FOLDER]

import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { bundleWorker, PARTS, readEngine, readExtras, ROOT } from './bundle.js';
import { buildCounter } from './counter.js';
import { wordFaces } from './fonts.js';
import { readLicences } from './licences.js';
import { readTexts } from './script.js';
import { buildSingleFile } from './single-file.js';
import { buildSite } from './site.js';
import { readUi } from './ui-files.js';

/** @typedef {Awaited<ReturnType<typeof readParts>>} Parts What the site and the single file share. */

async function readParts() {
  return {
    wasm: await readEngine('app'),
    extras: await readExtras(),
    worker: await bundleWorker('app'),
    texts: await readTexts(),
    throws: readUi('widgets/bowl/throws.json'),
    licences: await readLicences(),
    faces: await wordFaces(),
  };
}

/**
 * Moves the files in only once all are written, so that a failed build leaves the last one whole.
 * @param {string} out
 * @param {Record<string, string | Buffer>} files
 */
function publish(out, files) {
  mkdirSync(out, { recursive: true });
  const draft = mkdtempSync(join(out, '.draft-'));
  mkdirSync(join(draft, 'files'));
  for (const [path, contents] of Object.entries(files)) writeFileSync(join(draft, path), contents);
  const names = readdirSync(draft);
  if (existsSync(join(out, 'files'))) renameSync(join(out, 'files'), join(draft, 'replaced'));
  for (const name of names) renameSync(join(draft, name), join(out, name));
  rmSync(draft, { recursive: true });
}

/** @param {string} message */
function refuse(message) {
  console.error(message);
  process.exit(1);
}

const { values } = parseArgs({ options: { out: { type: 'string', default: join(ROOT, 'target/web') } } });
const out = resolve(values.out);
if (!existsSync(join(PARTS, 'app'))) refuse('The engine has not been compiled. Run `cargo xtask web`.');
if (existsSync(join(out, 'files')) && !existsSync(join(out, 'bobing.html')))
  refuse(`${out} has a folder named files that is not Bobing's, and building there would replace it.`);

const parts = await readParts();
publish(out, { ...(await buildSite(parts)), ...(await buildSingleFile(parts)), ...(await buildCounter()) });
console.log(`Wrote the browser edition to ${out}`);
