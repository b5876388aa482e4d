// What each module of the UI imports, statically or not, read from the files themselves.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';

/**
 * @param {string} root The `ui` folder.
 * @returns Ways to read it, in which a module is a path such as `core/dom.js`.
 */
export function readUi(root) {
  const modules = readdirSync(root, { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.js') && !file.startsWith('vendor/'));

  /** The modules that a specifier can mean, where `*` stands for a part that is computed. */
  function resolve(from, specifier) {
    const path = posix.join(posix.dirname(from), specifier);
    if (!path.includes('*')) return [path];
    const pattern = new RegExp(`^${path.replaceAll('.', '\\.').replaceAll('*', '[^/]+')}$`);
    return modules.filter((module) => pattern.test(module));
  }

  /** Each import's place in `text` and its targets, which are null if the specifier does not show them. */
  function importsIn(module, text) {
    const found = [];
    const visit = (node) => {
      const isDynamic = ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword;
      const source = isDynamic ? node.arguments[0] : node.moduleSpecifier;
      if (source) {
        const specifier = patternOf(source);
        found.push({ at: source.pos, targets: specifier?.startsWith('.') ? resolve(module, specifier) : null });
      }
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(module, text, ts.ScriptTarget.Latest));
    return found;
  }

  const known = new Map();
  function importsOf(module) {
    const file = `${root}/${module}`;
    const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
    if (known.get(module)?.text !== text)
      known.set(module, { text, targets: importsIn(module, text).flatMap(({ targets }) => targets ?? []) });
    return known.get(module).targets;
  }

  return { modules, importsIn, importsOf };
}

function patternOf(source) {
  if (ts.isStringLiteralLike(source)) return source.text;
  if (!ts.isTemplateExpression(source)) return null;
  return [source.head, ...source.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join('*');
}

/** The shortest way from `start` to something that `isGoal`, or null. */
export function findPath(start, next, isGoal) {
  const paths = new Map([[start, [start]]]);
  for (const [here, path] of paths) {
    if (isGoal(here)) return path;
    for (const there of next(here)) if (!paths.has(there)) paths.set(there, [...path, there]);
  }
  return null;
}
