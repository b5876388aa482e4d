// The ESLint rule for the direction of imports: features → widgets → core, and what a phone may load.

import { relative } from 'node:path';
import { findPath, readUi } from './imports.js';

/** From the bottom up. What is in none of them, such as `main.js`, is on top. */
const LAYERS = ['core', 'widgets', 'features'];
const PHONE_PAGE = 'features/phone/main.js';
/** A phone has no desktop host, and iOS 15 no <dialog>. */
const DESKTOP_ONLY = ['core/transport.js', 'widgets/dialog.js'];

const heightOf = (module) => (LAYERS.indexOf(module.split('/')[0]) + 1 || LAYERS.length + 1) - 1;
const featureOf = (module) => /^features\/([^/]+)\//.exec(module)?.[1];
const isPhoneRoot = (module) => module === PHONE_PAGE || /^features\/[^/]+\/phone\.js$/.test(module);

/** @param {string} root The `ui` folder. */
export function layersRule(root) {
  const { modules, importsIn, importsOf } = readUi(root);

  const featuresUsedBy = (feature) =>
    modules
      .filter((module) => featureOf(module) === feature)
      .flatMap(importsOf)
      .flatMap((target) => featureOf(target) ?? []);

  function betweenFeatures(module, target) {
    const [own, other] = [featureOf(module), featureOf(target)];
    if (!own || !other || own === other) return null;
    const entry = `features/${other}/${module === PHONE_PAGE && isPhoneRoot(target) ? 'phone' : 'index'}.js`;
    if (target !== entry) return `Use another feature only through its entry module, ${entry}.`;
    const back = findPath(other, featuresUsedBy, (feature) => feature === own);
    return back && `Features import each other in a circle: ${[own, ...back].join(' → ')}.`;
  }

  function onPhone(module, target) {
    const path = isPhoneRoot(module) && findPath(target, importsOf, (reached) => DESKTOP_ONLY.includes(reached));
    return path && `The phone page must not load ${path.join(' → ')}.`;
  }

  function faultOf(module, target) {
    if (heightOf(target) > heightOf(module)) return `Imports point down, features → widgets → core, not to ${target}.`;
    return betweenFeatures(module, target) || onPhone(module, target);
  }

  return {
    create: ({ filename, sourceCode, report }) => ({
      Program() {
        const module = relative(root, filename).replaceAll('\\', '/');
        for (const { at, targets } of importsIn(module, sourceCode.text)) {
          const faults = targets?.map((target) => faultOf(module, target)) ?? ['Import by a relative path.'];
          const message = faults.find(Boolean);
          if (message) report({ loc: sourceCode.getLocFromIndex(at), message });
        }
      },
    }),
  };
}
