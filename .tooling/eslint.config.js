import js from '@eslint/js';
import globals from 'globals';

const MARKUP = 'Build nodes with h(), so that what users typed stays text.';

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
  { files: ['ui/**', 'tests/**'], languageOptions: { globals: globals.browser } },
  { files: ['.tooling/**'], languageOptions: { globals: globals.node } },
];
