// The ESLint rule that keeps stylesheets to the oldest browsers. Anything newer goes inside `@supports`,
// or after a plain declaration of the same property.

import { data, lackOf } from './browsers.js';

const { properties, selectors, types, 'at-rules': atRules } = data.css;

/** Properties that a browser may ignore, and leave the page just as usable. */
const POLISH = /^(accent-color|break-.*|cursor|font-synthesis|overscroll-.*|scrollbar-.*|text-wrap|-webkit-tap-.*)$/;
/** A phone has no dialog and no Tab key, so a rule for these alone is no loss there. */
const DESKTOP_SELECTORS = ['backdrop', 'focus-visible'];

/** Where MDN files a unit under another name than its own. */
const UNIT_GROUPS = [
  [/^cq/, 'container_query_length_units'],
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^lv/, 'viewport_percentage_units_large'],
  [/^sv/, 'viewport_percentage_units_small'],
];

const unitFeature = (unit) => types.length[UNIT_GROUPS.find(([pattern]) => pattern.test(unit))?.[1] ?? unit];

const functionFeature = (name) =>
  [types, types.color, types.gradient, types.image, types['basic-shape'], types['easing-function']]
    .map((group) => group?.[name])
    .find(Boolean);

/** @param {(filename: string) => Record<string, number>} browsersOf */
export const supportedCss = (browsersOf) => ({
  create({ filename, sourceCode, report }) {
    const browsers = browsersOf(filename);
    const around = (node, type) => sourceCode.getAncestors(node).filter((outer) => outer.type === type);

    function check(node, name, feature, prefixes) {
      const lack = lackOf(feature, browsers, prefixes);
      const isGuarded = () => around(node, 'Atrule').some((rule) => rule.name === 'supports');
      if (lack && !isGuarded()) report({ loc: node.loc, message: `${name} ${lack}.` });
    }

    const siblings = (declaration) => [...(sourceCode.getParent(declaration).children ?? [])];

    /** A value with `var()` is never skipped: where it is not understood, it resets the property. */
    const hasFallback = (declaration) =>
      siblings(declaration).find(({ property }) => property === declaration.property) !== declaration &&
      !sourceCode.getText(declaration).includes('var(');

    function checkValue(node, name, featureOf) {
      const [declaration] = around(node, 'Declaration');
      if (!declaration || POLISH.test(declaration.property) || hasFallback(declaration)) return;
      // MDN's versions for this value are those of flex layout. Grids have always had it.
      const isFlex = /display: (inline-)?flex/.test(sourceCode.getText(sourceCode.getParent(declaration)));
      if (name === 'start' && !isFlex) return;
      const own = properties[declaration.property];
      // A property that is missing is reported once, and one that needs a prefix has its values only with that.
      if (!lackOf(own, browsers)) check(node, `${declaration.property}: ${name}`, featureOf(own));
    }

    /** One unknown selector takes its whole list with it, unless it starts with `-webkit-`. */
    function checkSelector(node, name) {
      const [list] = around(node, 'SelectorList');
      const isInEach = list?.children.every((selector) => sourceCode.getText(selector).includes(name));
      if (node.name.startsWith('-webkit-') || (DESKTOP_SELECTORS.includes(node.name) && isInEach)) return;
      check(node, name, selectors[node.name]);
    }

    /** The parser leaves a custom property's value as text. */
    function checkRaw(node) {
      for (const [, name] of node.value.matchAll(/([a-z-]+)\(/g)) check(node, `${name}()`, functionFeature(name));
      for (const [, unit] of node.value.matchAll(/(?<![\w#])[\d.]+([a-z]+)/g)) check(node, unit, unitFeature(unit));
    }

    return {
      Declaration(node) {
        if (POLISH.test(node.property) || around(node, 'Rule').length === 0) return;
        const isPrefixed = siblings(node).some(({ property }) => property === `-webkit-${node.property}`);
        check(node, node.property, properties[node.property], isPrefixed ? ['-webkit-'] : []);
      },
      Identifier: (node) => checkValue(node, node.name, (property) => property?.[node.name]),
      Function: (node) => checkValue(node, `${node.name}()`, () => functionFeature(node.name)),
      Dimension: (node) => checkValue(node, node.unit, () => unitFeature(node.unit)),
      PseudoClassSelector: (node) => checkSelector(node, `:${node.name}`),
      PseudoElementSelector: (node) => checkSelector(node, `::${node.name}`),
      Raw: checkRaw,
      'Rule Rule': (node) => check(node, 'Nesting', selectors.nesting),
      Atrule: (node) => check(node, `@${node.name}`, atRules[node.name]),
      Feature: (node) => node.kind === 'media' && check(node, node.name, atRules.media[node.name]),
      FeatureRange: (node) => node.kind === 'media' && check(node, 'A range in @media', atRules.media.range_syntax),
    };
  },
});
