// Each of the UI's own lint rules must be able to fail. The real modules stand around each faulty one.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { ESLint } from 'eslint';

const eslint = new ESLint({
  cwd: fileURLToPath(new URL('../..', import.meta.url)),
  overrideConfigFile: '.tooling/eslint.config.js',
});

const H = 'const h = () => {}; ';

/** A module, what it says, and the complaint about it. */
const FAULTS = [
  ['core/dom.js', "import '../widgets/icons.js';", /Imports point down/],
  ['widgets/icons.js', "import('../features/shell/index.js');", /Imports point down/],
  ['features/odds/odds.js', "export * from '../../main.js';", /Imports point down/],
  ['features/odds/odds.js', "import '../table/stage.js';", /entry module/],
  ['features/odds/odds.js', 'import(`../${location.hash}/stage.js`);', /entry module/],
  ['features/odds/odds.js', 'import(location.hash);', /relative path/],
  ['features/results/words.js', "import('../banquet/index.js');", /circle/],
  ['features/table/phone.js', "import './session.js';", /must not load .*core\/transport\.js/],
  ['features/phone/main.js', "import('../../widgets/key-list.js');", /must not load .*widgets\/dialog\.js/],
  ['features/table/stage.js', `${H} h('dialog');`, /widgets\/dialog\.js/],
  ['core/router.js', 'window.__TAURI__.core.invoke();', /core\/transport\.js/],
  ['features/odds/odds.js', `${H} h('div', { onclick: h });`, /counts once/],
  ['features/odds/odds.js', "document.body.addEventListener('click', alert);", /counts once/],
  ['features/odds/odds.js', `${H} h('button');`, /counts once/],
  ['features/odds/odds.js', "document.createElement('form');", /widgets\/form\.js/],
  ['features/odds/odds.js', "document.querySelector('form')?.requestSubmit();", /requestSubmit .* Safari 15\.4/],
  ['features/odds/odds.js', 'AbortSignal.timeout(1);', /timeout .* Safari 15\.4/],
  ['features/odds/odds.js', 'new OffscreenCanvas(1, 1);', /OffscreenCanvas .* Safari 15\.4/],
  ['features/odds/odds.js', '/(?<!a)b/.test(location.hash);', /Lookbehind .* Safari 15\.4/],
  ['features/odds/odds.js', '/a/v.test(location.hash);', /Parsing error/],
  ['core/dom.js', 'structuredClone({});', /structuredClone .* iOS 15/],
  ['features/table/stage.js', 'document.body.inert = true;', /inert .* iOS 15/],
  ['core/too-old.js', 'alert(() => 1);', /Parsing error/],
  ['features/odds/odds.css', 'a { container-type: size }', /container-type .* Safari 15\.4/],
  ['features/odds/odds.css', 'a { color: color-mix(in srgb, red, blue) }', /color-mix.* Safari 15\.4/],
  ['features/odds/odds.css', 'a { --wide: 5cqw }', /cqw .* Safari 15\.4/],
  ['features/odds/odds.css', 'a { width: 1px; width: calc(5cqw * var(--a)) }', /cqw .* Safari 15\.4/],
  ['features/odds/odds.css', 'a { user-select: none }', /user-select .* Safari 15\.4/],
  ['features/odds/odds.css', 'a { & b { top: 0 } }', /Nesting .* Safari 15\.4/],
  ['features/odds/odds.css', '@media (width < 9rem) { a { top: 0 } }', /range .* Safari 15\.4/],
  ['features/table/stage.css', 'a { overflow-wrap: anywhere }', /anywhere .* iOS 15/],
  ['features/table/pad.css', 'a:has(b) { top: 0 }', /:has .* iOS 15/],
  ['core/base.css', '.chosen, :focus-visible { top: 0 }', /:focus-visible .* iOS 15/],
];

/** What would be a fault on a phone, or without its way round. */
const ALLOWED = [
  ['features/odds/odds.js', 'structuredClone({});'],
  ['core/dom.js', 'window.structuredClone?.({});'],
  ['features/odds/odds.css', 'a:has(b) { overflow-wrap: anywhere }'],
  ['core/base.css', 'a { height: 100vh; height: 100dvh }'],
  ['core/base.css', '@supports (container-type: size) { a { container-type: size } }'],
];

for (const [module, source, complaint] of FAULTS) {
  test(`${module}: ${source}`, async () => {
    const [{ messages }] = await eslint.lintText(source, { filePath: `ui/${module}` });
    assert.equal(messages.length, 1);
    assert.match(messages[0].message, complaint);
  });
}

for (const [file, source] of ALLOWED) {
  test(`${file} may say ${source}`, async () => {
    const [{ messages }] = await eslint.lintText(source, { filePath: `ui/${file}` });
    assert.deepEqual(messages, []);
  });
}
