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
];

for (const [module, source, complaint] of FAULTS) {
  test(`${module}: ${source}`, async () => {
    const [{ messages }] = await eslint.lintText(source, { filePath: `ui/${module}` });
    assert.equal(messages.length, 1);
    assert.match(messages[0].message, complaint);
  });
}
