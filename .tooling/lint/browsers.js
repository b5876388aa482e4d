// The oldest browsers that we support, and whether MDN's data says that they have a feature.

import { createRequire } from 'node:module';

/** `ui/core/too-old.js` turns away what is older, and the docs state these. */
export const OLDEST = {
  // Safari 15.4's WebKit is in macOS 12.3 and WebKitGTK 2.36. WebView2 is numbered like Chrome.
  desktop: { safari: 15.4, chrome: 105 },
  // The score keeper for other pages needs container queries and constructed stylesheets.
  counter: { safari: 16.4, chrome: 105 },
  phone: { safari_ios: 15, chrome_android: 88, webview_android: 88 },
};

export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** @param {string} [version] Such as `15.4` or `≤11`. Anything else has not been released. */
const numberOf = (version) => Number.parseFloat(String(version).replace('≤', ''));

/**
 * Why a feature cannot be used, or null if it can, or is unknown to MDN.
 * @param {object} [feature] An entry of `data`.
 * @param {Record<string, number>} browsers
 * @param {string[]} [prefixes] Those with which it is written too.
 */
export function lackOf(feature, browsers, prefixes = []) {
  const lacking = Object.entries(browsers).filter(([browser, oldest]) => {
    const ways = [feature?.__compat?.support[browser] ?? []].flat();
    const works = (way) =>
      !way.flags &&
      !way.alternative_name &&
      (!way.prefix || prefixes.includes(way.prefix)) &&
      numberOf(way.version_added) <= oldest &&
      !(numberOf(way.version_removed) <= oldest);
    return ways.length > 0 && !ways.some(works);
  });
  const names = lacking.map(([browser, oldest]) => `${data.browsers[browser].name} ${oldest}`);
  return names.length > 0 ? `is missing in ${names.join(' and ')}` : null;
}
