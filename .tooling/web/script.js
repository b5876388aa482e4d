// The page's one script. It holds every screen with its stylesheets, messages and pictures, so a running page never
// comes back for a part of itself, and a new version on the host cannot reach it.

import { basename, join, posix } from 'node:path';
import { bundleScript, bundleStyles, UI, WEB } from './bundle.js';
import { isLeftOut, LINKED_STYLES, readUi, uiFiles } from './ui-files.js';

/** The stylesheets that a script may ask for: all but those that only the page or another stylesheet brings. */
function requestedStyles() {
  const sheets = uiFiles(/\.css$/);
  const importsOf = (sheet) =>
    [...readUi(sheet).matchAll(/@import (?:url\()?'?([^')]+)/g)].map(([, to]) => posix.join(sheet, '..', to));
  const brought = new Set([...LINKED_STYLES, ...sheets.flatMap(importsOf)]);
  const sources = uiFiles(/\.js$/).map(readUi).join('\n');
  const messages = uiFiles(/^locales\/en\/.+/).map((file) => basename(file, '.ftl'));
  const mayBeScreen = (sheet) => sheet.startsWith('features/') && messages.includes(basename(sheet, '.css'));
  return sheets.filter((sheet) => !brought.has(sheet) || sources.includes(`'${sheet}'`) || mayBeScreen(sheet));
}

/** @param {string} messages */
const withoutComments = (messages) => messages.replace(/^(#.*)?\n/gm, '');

/** @returns {Promise<Record<string, string>>} By its path, each text that `assetUrl` finds in the script itself. */
export async function readTexts() {
  const styles = requestedStyles().map(async (file) => [file, await bundleStyles(join(UI, file), { isLeftOut })]);
  // Next to each other, a file's translations pack smaller: gzip looks back only 32 KB.
  const messages = uiFiles(/\.ftl$/).sort((a, b) => basename(a).localeCompare(basename(b), 'en'));
  return Object.fromEntries([
    ...messages.map((file) => [file, withoutComments(readUi(file))]),
    ...uiFiles(/^art\/.+/).map((file) => [file, readUi(file)]),
    ...(await Promise.all(styles)),
  ]);
}

/**
 * @param {object} parts Modules are named within the `site` folder.
 * @param {string} parts.entry
 * @param {string} parts.engineFiles
 * @param {Record<string, string>} parts.texts
 * @param {Record<string, string>} parts.urls Where the files are that it does not hold as text.
 * @param {Record<string, string>} [parts.swaps]
 */
export function bundlePage({ entry, engineFiles, texts, urls, swaps }) {
  return bundleScript(join(WEB, 'site', entry), {
    swaps: {
      [join(UI, 'core/transport.js')]: join(WEB, 'page/transport.js'),
      [join(UI, 'core/assets.js')]: join(WEB, 'site/assets.js'),
      'engine-files': join(WEB, 'site', engineFiles),
      ...swaps,
    },
    modules: { 'built-files': `export const texts = ${JSON.stringify(texts)}, urls = ${JSON.stringify(urls)};` },
    isLeftOut,
  });
}
