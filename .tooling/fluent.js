// Copies Fluent into the UI without its comments, which every phone would have to fetch.

import { readFile, writeFile } from 'node:fs/promises';
import ts from 'typescript';

const source = await readFile(new URL('node_modules/@fluent/bundle/index.js', import.meta.url), 'utf8');
const [credit] = source.split('\n');
const compilerOptions = { removeComments: true, target: ts.ScriptTarget.ESNext, newLine: ts.NewLineKind.LineFeed };
const { outputText } = ts.transpileModule(source, { compilerOptions, fileName: 'index.js' });
const notice = '// Changed by `cargo xtask assets`: its comments are removed.';
await writeFile(new URL('../ui/vendor/fluent-bundle.js', import.meta.url), [credit, notice, outputText].join('\n'));
