// Copies Fluent into the UI, minified, as every phone has to fetch it.

import { readFile, writeFile } from 'node:fs/promises';
import { transform } from 'esbuild';

const source = await readFile(new URL('node_modules/@fluent/bundle/index.js', import.meta.url), 'utf8');
const [credit] = source.split('\n');
const { code } = await transform(source, { minify: true, target: 'es2020', legalComments: 'none' });
const notice = '// Changed by `cargo xtask assets`: it is minified.';
await writeFile(new URL('../ui/vendor/fluent-bundle.js', import.meta.url), [credit, notice, code].join('\n'));
