// The ESLint rule that keeps modules to the oldest browsers. TypeScript says whose each member is, so that
// `form.requestSubmit` is found as well as `structuredClone`. A call with `?.()` has allowed for its absence.

import { dirname } from 'node:path';
import ts from 'typescript';
import { data, lackOf } from './browsers.js';

const { builtins, classes, regular_expressions: patterns } = data.javascript;

/** The project as `tsc` sees it, but for the one file whose text is given. */
function openProject(tsconfig) {
  const { config } = ts.readConfigFile(tsconfig, ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, dirname(tsconfig));
  const host = ts.createCompilerHost(options, true);
  const [parsed, parse] = [new Map(), host.getSourceFile];
  host.getSourceFile = (name, ...rest) => parsed.get(name) ?? parsed.set(name, parse(name, ...rest)).get(name);
  const withText = (name, text) => {
    const [stored, given] = [parsed.get(name), ts.createSourceFile(name, text, options.target, true)];
    parsed.set(name, given);
    const program = ts.createProgram([...fileNames, name], options, host);
    parsed.set(name, stored);
    return program;
  };
  let onDisk;
  return (name, text) => {
    onDisk ??= ts.createProgram(fileNames, options, host);
    return onDisk.getSourceFile(name)?.text === text ? onDisk : withText(name, text);
  };
}

const globalFeature = (name) => data.api[name] ?? builtins[name] ?? data.api.Window[name];

/** MDN files a member under the interfaces that have it, where TypeScript may have it in a mixin. */
function memberFeature(checker, type, name) {
  const owner = type.symbol?.name.replace(/Constructor$|^Readonly/, '');
  const own = data.api[owner]?.[name] ?? builtins[owner]?.[name];
  const declared = type.symbol && checker.getDeclaredTypeOfSymbol(type.symbol);
  const wider = type.isUnionOrIntersection() ? type.types : (declared?.getBaseTypes() ?? []);
  return own ?? wider.map((base) => memberFeature(checker, base, name)).find(Boolean);
}

/** The entry of `data` for a name that the browser provides. */
function featureOf(program, name) {
  const [checker, { parent, text }] = [program.getTypeChecker(), name];
  const declarations = checker.getSymbolAtLocation(name)?.declarations ?? [];
  if (!declarations.some((own) => program.isSourceFileDefaultLibrary(own.getSourceFile()))) return undefined;
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== name) return globalFeature(text);
  const owner = parent.expression.getText();
  if (['window', 'globalThis'].includes(owner)) return globalFeature(text);
  const type = checker.getApparentType(checker.getTypeAtLocation(parent.expression).getNonNullableType());
  return data.api[owner]?.[`${text}_static`] ?? builtins[owner]?.[text] ?? memberFeature(checker, type, text);
}

const isOptionalCall = ({ parent }) => ts.isCallExpression(parent.parent) && parent.parent.questionDotToken;

/**
 * @param {(filename: string) => Record<string, number>} browsersOf
 * @param {string} tsconfig
 */
export function supportedJs(browsersOf, tsconfig) {
  const programWith = openProject(tsconfig);
  return {
    create({ filename, sourceCode, report }) {
      function check(at, name, feature) {
        const lack = lackOf(feature, browsersOf(filename));
        if (lack) report({ loc: sourceCode.getLocFromIndex(at), message: `${name} ${lack}.` });
      }
      return {
        Program() {
          const path = filename.replaceAll('\\', '/');
          const program = programWith(path, sourceCode.text);
          const visit = (node) => {
            if (ts.isIdentifier(node) && !isOptionalCall(node))
              check(node.getStart(), node.text, featureOf(program, node));
            ts.forEachChild(node, visit);
          };
          visit(program.getSourceFile(path));
        },
        // The parser's `ecmaVersion` refuses the rest of the newer syntax.
        'Literal[regex.pattern=/\\(\\?<[=!]/]': (node) =>
          check(node.range[0], 'Lookbehind', patterns.lookbehind_assertion),
        StaticBlock: (node) => check(node.range[0], 'A static block', classes.static.initialization_blocks),
      };
    },
  };
}
