import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import css from '@eslint/css';
import js from '@eslint/js';
import globals from 'globals';
import { OLDEST } from './lint/browsers.js';
import { layersRule } from './lint/layers.js';
import { browsersByFile } from './lint/phone-files.js';
import { supportedCss } from './lint/supported-css.js';
import { supportedJs } from './lint/supported-js.js';

const [UI, TSCONFIG] = ['../ui', 'tsconfig.json'].map((path) => fileURLToPath(new URL(path, import.meta.url)));
/** The browser edition's own scripts and stylesheets. */
const WEB = 'src-tauri/crates/web';
const COUNTER = join(UI, '..', WEB, 'counter/');

const browsersOfPage = browsersByFile(UI);
const browsersOf = (filename) => (filename.startsWith(COUNTER) ? OLDEST.counter : browsersOfPage(filename));
const ui = {
  rules: {
    layers: layersRule(UI),
    'supported-css': supportedCss(browsersOf),
    'supported-js': supportedJs(browsersOf, TSCONFIG),
  },
};

const MARKUP = 'Build nodes with h(), so that what users typed stays text.';

const [CLICK, CLICK_HANDLER] = ['/^(dbl)?click$/', '/^on(dbl)?click$/'];

/** @param {string} tag */
const building = (tag) =>
  `CallExpression[arguments.0.value='${tag}']:matches([callee.name='h'], [callee.property.name='createElement'])`;

/** What the UI may write in only a few modules. */
const RESERVED = [
  {
    selector: ':matches(Identifier[name=/^__TAURI/], Literal[value=/^__TAURI/])',
    message: 'Reach the host through core/transport.js.',
    allowedIn: ['ui/core/transport.js'],
  },
  {
    selector: building('dialog'),
    message: 'Open dialogs through widgets/dialog.js, which the phone page cannot load.',
    allowedIn: ['ui/widgets/dialog.js'],
  },
  {
    selector: [
      `Property[key.name=${CLICK_HANDLER}]`,
      `MemberExpression[property.name=${CLICK_HANDLER}]`,
      `CallExpression[arguments.0.value=${CLICK}]`,
    ].join(', '),
    message: 'Use button() or onPress(), so that a press counts once.',
    allowedIn: ['ui/core/action.js', 'ui/core/pointer.js', 'ui/core/notice.js', `${WEB}/counter/swaps/action.js`],
  },
  {
    selector: building('button'),
    message: 'Use button() or submitButton(), so that a press counts once.',
    allowedIn: ['ui/widgets/controls.js', 'ui/widgets/form.js'],
  },
  { selector: building('form'), message: 'Use form() from widgets/form.js.', allowedIn: ['ui/widgets/form.js'] },
];

/** @param {string} [file] */
function reservedFrom(file) {
  const others = RESERVED.filter(({ allowedIn }) => !allowedIn.includes(file));
  return { 'no-restricted-syntax': ['error', ...others.map(({ selector, message }) => ({ selector, message }))] };
}

export default [
  { ignores: ['target/', 'ui/vendor/', '**/node_modules/'] },
  {
    files: ['**/*.js'],
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property, message: MARKUP })),
      ],
    },
  },
  {
    files: ['ui/**/*.js', `${WEB}/**/*.js`],
    plugins: { ui },
    languageOptions: { ecmaVersion: 2022 },
    rules: { 'ui/supported-js': 'error', ...reservedFrom() },
  },
  { files: ['ui/**/*.js'], rules: { 'ui/layers': 'error' } },
  {
    files: ['ui/core/too-old.js'],
    languageOptions: { ecmaVersion: 5, sourceType: 'script' },
    rules: { 'no-var': 'off' },
  },
  {
    files: ['ui/**/*.css', `${WEB}/**/*.css`],
    plugins: { css, ui },
    language: 'css/css',
    rules: { 'ui/supported-css': 'error' },
  },
  ...RESERVED.flatMap(({ allowedIn }) => allowedIn).map((file) => ({ files: [file], rules: reservedFrom(file) })),
  { files: ['ui/**/*.js', `${WEB}/**/*.js`, 'tests/**/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['.tooling/**'], languageOptions: { globals: globals.node } },
];
