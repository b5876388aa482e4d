// The HTML around the script: the desktop page's body, under a head for browsers.

import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { transform } from 'esbuild';
import { bundleStyles, ROOT, UI, WEB } from './bundle.js';
import { LINKED_STYLES, readUi } from './ui-files.js';

export const ICON = await readFile(join(ROOT, 'icons/icon.svg'));

/** @type {(type: string, bytes: Buffer) => string} */
export const dataUrl = (type, bytes) => `data:${type};base64,${bytes.toString('base64')}`;

/** @param {string} text Of a script or stylesheet in the page itself. */
const allowed = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** @param {string[]} fontRules */
async function firstStyles(fontRules) {
  const linked = LINKED_STYLES.filter((file) => !file.startsWith('fonts/')).map((file) => join(UI, file));
  const sheets = [...linked, join(WEB, 'site/loading.css')].map((path) => bundleStyles(path));
  return [...fontRules, ...(await Promise.all(sheets))].join('');
}

/**
 * @param {object} parts
 * @param {string[]} parts.head Tags.
 * @param {string[]} parts.fontRules
 * @param {{ url: string } | { text: string }} parts.script
 * @param {string} [parts.early] A script that runs before all else.
 * @param {Record<string, string>} parts.sources What its Content Security Policy allows besides what the page holds.
 */
export async function writePage({ head, fontRules, script, early, sources }) {
  const styles = await firstStyles(fontRules);
  const { code: tooOld } = await transform(readUi('core/too-old.js'), { minify: true, charset: 'utf8', target: 'es5' });
  // To the HTML parser, `<!--` in a script can hide the script's end.
  const inline = [tooOld, ...('text' in script ? [script.text.replaceAll('<!--', '\\x3c!--')] : [])];
  const first = early ? [early] : [];

  const own = {
    'default-src': "'none'",
    'script-src': [...first, ...inline].map(allowed).join(' '),
    'style-src': `${allowed(styles)} data:`,
    'img-src': 'data: blob:',
    'connect-src': 'data:',
    'base-uri': "'none'",
    'form-action': "'none'",
  };
  const policy = Object.keys({ ...own, ...sources }).map((name) =>
    [name, own[name], sources[name]].filter(Boolean).join(' '),
  );
  const desktop = readUi('index.html');
  return [
    '<!doctype html>',
    '<html lang="zh-Hans" data-edition="browser">',
    '<head>',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">',
    '<meta name="theme-color" content="#0b1130">',
    '<meta name="format-detection" content="telephone=no">',
    '<meta name="description" content="中秋博饼，不用安装，离线也能博。The Mid-Autumn dice game, with nothing to install.">',
    /<title>.*<\/title>/.exec(desktop)[0],
    `<link rel="icon" href="${dataUrl('image/svg+xml', ICON)}">`,
    ...first.map((text) => `<script>${text}</script>`),
    ...head,
    ...('url' in script ? [`<script defer src="${script.url}"></script>`] : []),
    `<style>${styles}</style>`,
    '</head>',
    /(<body.*?)\s*<\/body>/s.exec(desktop)[1],
    '<noscript>',
    '<p>博饼需要 JavaScript。请用浏览器打开，并允许运行脚本。</p>',
    '<p lang="en">Bobing needs JavaScript. Open it in a browser that may run scripts.</p>',
    '</noscript>',
    ...inline.map((text) => `<script>${text}</script>`),
    '</body>',
    '</html>',
    '',
  ].join('\n');
}
