// Cuts the font of the app's own words finer than the desktop needs, so that a first visit fetches only what its
// language's first screen shows.

import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { PARTS, UI } from './bundle.js';
import { fingerprint } from './fingerprint.js';
import { readUi, uiFiles } from './ui-files.js';

/** @typedef {{ family: string, name: string, range: string, display: string, bytes: Buffer }} Face */

const CACHE = join(PARTS, 'fonts');
const ASCII = String.fromCodePoint(...Array.from({ length: 95 }, (_, index) => 32 + index));
/** The messages of a first visit's first screen. One that is missing here only costs that visit another slice. */
const FIRST_SCREEN = /^(app-|nav-|setup-|player-|terms-|rules-title|settings |year-|list-|prizes )/;
/** The OpenType features that browsers use unasked. The glyphs of the others would treble the size of ASCII. */
const FEATURES = ['calt', 'ccmp', 'clig', 'kern', 'liga', 'locl', 'mark', 'mkmk', 'rlig'];
const [WORDS, HEADINGS] = ['text-words.woff2', 'heading.woff2'];

const DESKTOP_FACES = [...readUi('fonts/fonts.css').matchAll(/"(.+?)";src:url\((.+?)\);unicode-range:(.+?)}/g)].map(
  ([, family, file, range]) => ({ family, file, range }),
);

/**
 * The part of a font that `text` needs. Packing one takes a second or so, hence the cache.
 * @param {string} file In `ui/fonts`.
 * @param {string} text
 */
export async function subset(file, text) {
  const font = await readFile(join(UI, 'fonts', file));
  const cached = join(CACHE, `${fingerprint(font, ...FEATURES, [...new Set(text)].sort().join(''))}.woff2`);
  if (!existsSync(cached)) {
    const draft = `${cached}.${process.pid}`;
    await mkdir(CACHE, { recursive: true });
    await writeFile(draft, await subsetFont(font, text, { targetFormat: 'woff2', keepFeatures: FEATURES }));
    await rename(draft, cached);
  }
  return readFile(cached);
}

/** @param {string} range Such as `U+20-7e,U+b1`. */
function charactersIn(range) {
  return range.split(',').flatMap((run) => {
    const [from, to = from] = run.match(/[\da-f]+/g).map((hex) => Number.parseInt(hex, 16));
    return Array.from({ length: to - from + 1 }, (_, index) => String.fromCodePoint(from + index));
  });
}

/** @param {string[]} characters In order. */
function rangeOf(characters) {
  const runs = [];
  for (const point of characters.map((character) => character.codePointAt(0))) {
    if (runs.at(-1)?.[1] === point - 1) runs.at(-1)[1] = point;
    else runs.push([point, point]);
  }
  return runs.map((run) => `U+${[...new Set(run)].map((point) => point.toString(16)).join('-')}`).join(',');
}

/** @type {(language: string, ids?: RegExp) => string} */
const messages = (language, ids = /./) =>
  uiFiles(new RegExp(`^locales/${language}/`))
    .flatMap((file) => readUi(file).split(/^(?=\w)/m))
    .filter((message) => ids.test(message))
    .join('');

/**
 * @param {string} file
 * @param {Record<string, string>} groups Each slice's text. A character goes to the first that has it.
 * @returns {Promise<Face[]>}
 */
async function slice(file, groups) {
  const { family, range } = DESKTOP_FACES.find((face) => face.file === file);
  const left = new Set(charactersIn(range));
  const faces = [];
  for (const [name, text] of Object.entries(groups)) {
    const own = [...left].filter((character) => text.includes(character) && left.delete(character));
    const bytes = await subset(file, own.join(''));
    faces.push({ family, name: `${name}.woff2`, range: rangeOf(own), display: 'block', bytes });
  }
  return faces;
}

/** The faces for the edition's own words and headings. */
export async function wordFaces() {
  const words = await slice(WORDS, {
    'words-en': ASCII + messages('en'),
    'words-first': messages('zh-Hans', FIRST_SCREEN),
    'words-first-hant': messages('zh-Hant', FIRST_SCREEN),
    // Symbols and the languages' own names are in the source.
    words:
      messages('zh-Hans') +
      uiFiles(/\.(js|css)$/)
        .map(readUi)
        .join(''),
    'words-hant': messages('zh-Hant'),
  });
  const headings = await slice(HEADINGS, {
    'headings-first': ASCII + messages('zh-Hans', FIRST_SCREEN),
    headings: messages('zh-Hans'),
  });
  return [...words, ...headings];
}

/**
 * The faces for whatever else people type, a block of code points each. A name never waits for one: the system's font
 * shows it meanwhile.
 * @returns {Promise<Face[]>}
 */
export function nameFaces() {
  const blocks = DESKTOP_FACES.filter(({ file }) => ![WORDS, HEADINGS].includes(file));
  const read = async ({ file, ...face }) => ({
    ...face,
    name: file,
    display: 'swap',
    bytes: await readFile(join(UI, 'fonts', file)),
  });
  return Promise.all(blocks.map(read));
}

/**
 * Where ranges overlap, the rule that comes last is tried first.
 * @type {(face: Face, url: string) => string}
 */
export const fontRule = ({ family, range, display }, url) =>
  `@font-face{font-family:"${family}";src:url(${url});font-display:${display};unicode-range:${range}}`;
