// Rewrites styles that were written for a whole page, so that they suit one element in somebody else's.
// The element's box takes the window's place, and `.page-root` and `.page-body` those of <html> and <body>.

import postcss from 'postcss';

const SIZE_FEATURE = /width|height|orientation|aspect-ratio/;
/** A `url()` or a string is matched only so that what is in it is passed over. */
const PAGE_LENGTH = /url\((?:"[^"]*"|[^)]*)\)|"[^"]*"|(?<![\w.-])(-?[\d.]+)(rem|[dsl]?v(?:w|h|min|max))\b/g;

/** @param {string} value */
function ownLengths(value) {
  return value.replace(PAGE_LENGTH, (whole, number, unit) => {
    if (!unit) return whole;
    return unit === 'rem' ? `calc(${number}*var(--rem))` : `${number}cq${unit.replace(/^.?v/, '')}`;
  });
}

/** @param {string} selector */
function ownSelector(selector) {
  return selector
    .replaceAll(':root', '.page-root')
    .replace(/(?<![\w.#-])(html|body)(?![\w-])/g, (tag) => `:where(.page-${tag === 'html' ? 'root' : 'body'})`);
}

/**
 * What a query asks of sizes goes to the container, and the rest stays with the medium.
 * @param {import('postcss').AtRule} rule
 */
function splitMedia(rule) {
  /** @type {Map<string, string[]>} The size conditions that go with each medium. */
  const sizesByMedium = new Map();
  for (const query of postcss.list.comma(rule.params)) {
    if (SIZE_FEATURE.test(query) && /\b(not|or)\b/.test(query)) throw rule.error(`Cannot follow @media ${query}`);
    const parts = query.split(/\s*\band\b\s*/);
    const medium = parts.filter((part) => !SIZE_FEATURE.test(part)).join(' and ') || 'all';
    const sizes = parts.filter((part) => SIZE_FEATURE.test(part)).join(' and ');
    // On paper the element looks as it does on the screen.
    if (medium !== 'print') {
      const own = medium.replace(/^screen\b/, 'all');
      sizesByMedium.set(own, [...(sizesByMedium.get(own) ?? []), sizes]);
    }
  }
  const copies = [...sizesByMedium].map(([medium, sizes]) => {
    const { nodes } = rule.clone();
    const params = `viewport ${sizes.map((own) => `(${own})`).join(' or ')}`;
    const inner = sizes.includes('') ? nodes : [postcss.atRule({ name: 'container', params }).append(nodes)];
    return medium === 'all' ? inner : postcss.atRule({ name: 'media', params: medium }).append(inner);
  });
  rule.replaceWith(copies.flat());
}

/** @param {string} css */
export function forShadow(css) {
  const root = postcss.parse(css);
  root.walkDecls((declaration) => {
    declaration.value = ownLengths(declaration.value);
    // Past the end of a list, the page around it scrolls on.
    if (declaration.prop.startsWith('overscroll-behavior')) declaration.remove();
    if (declaration.prop !== 'font-size' || !/^(:root|html)$/.test(declaration.parent.selector)) return;
    declaration.cloneBefore({ prop: '--rem' });
    declaration.value = 'var(--rem)';
  });
  root.walkRules((rule) => void (rule.selector = ownSelector(rule.selector)));
  const media = [];
  root.walkAtRules('media', (rule) => void media.unshift(rule));
  media.forEach(splitMedia);
  return root.toString();
}
