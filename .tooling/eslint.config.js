import { fileURLToPath } from 'node:url';
import js from '@eslint/js';
import globals from 'globals';
import { layersRule } from './lint/layers.js';

const MARKUP = 'Build nodes with h(), so that what users typed stays text.';

/** What the UI may write in only a few modules. */
const RESERVED = [
  {
    selector: ':matches(Identifier[name=/^__TAURI/], Literal[value=/^__TAURI/])',
    message: 'Reach the host through core/transport.js.',
    allowedIn: ['ui/core/transport.js'],
  },
  {
    selector:
      "CallExpression[arguments.0.value='dialog']:matches([callee.name='h'], [callee.property.name='createElement'])",
    message: 'Open dialogs through widgets/dialog.js, which the phone page cannot load.',
    allowedIn: ['ui/widgets/dialog.js'],
  },
];

/** @param {string} [file] */
function reservedFrom(file) {
  const others = RESERVED.filter(({ allowedIn }) => !allowedIn.includes(file));
  return { 'no-restricted-syntax': ['error', ...others.map(({ selector, message }) => ({ selector, message }))] };
}

export default [
  { ignores: ['target/', 'ui/vendor/', '**/node_modules/'] },
  js.configs.recommended,
  {
    rules: {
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
    files: ['ui/**/*.js'],
    plugins: { ui: { rules: { layers: layersRule(fileURLToPath(new URL('../ui', import.meta.url))) } } },
    rules: { 'ui/layers': 'error', ...reservedFrom() },
  },
  ...RESERVED.flatMap(({ allowedIn }) => allowedIn).map((file) => ({ files: [file], rules: reservedFrom(file) })),
  { files: ['ui/**', 'tests/**'], languageOptions: { globals: globals.browser } },
  { files: ['.tooling/**'], languageOptions: { globals: globals.node } },
];
