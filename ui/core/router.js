// One screen at a time, named in the URL's hash so that a reload is harmless.

import { fill, set } from './dom.js';
import { loadMessages, t } from './i18n.js';
import { setScreenKeys } from './keys.js';
import { errorText, keepNotice, showError, showNotice } from './notice.js';
import { isInBrowser, listen } from './transport.js';

/** @typedef {Wire.Change & { elsewhere?: boolean }} Change `elsewhere` marks another tab's. */

/**
 * @typedef {object} Screen
 * @property {HTMLElement} node
 * @property {import('./keys.js').Binding[]} [keys]
 * @property {() => void} [shown] Called once the node is in the page.
 * @property {(change: Change) => void} [changed] Called after any commit.
 * @property {() => void} [closed]
 */

/**
 * @typedef {object} ScreenModule
 * @property {(...parameters: string[]) => Promise<Screen | string>} open A string is a place to go instead.
 */

/** Failures that no screen can work around. */
const STORAGE_TROUBLE = ['read-only', 'disk-full', 'busy', 'damaged', 'newer-format', 'storage', 'cannot-start'];

/** In a browser, one screen stands in for all of these. */
const NEED_DESKTOP = ['banquets', 'banquet', 'roster', 'projector'];

/** The state of an entry in the browser's history that has been shown, unlike one that a link has just made. */
const VISITED = 'visited';

const frame = /** @type {HTMLElement} */ (document.getElementById('screen'));

/** @type {Record<string, () => Promise<ScreenModule>>} */
let screens = {};
/** @type {Screen | null} */
let current = null;
let shownPlace = '';
let latestVisit = 0;
/** @type {Change[]} A screen that is being built may have read its game before these moves. */
const missed = [];

/** @type {{ exists: () => boolean, mayBeLost: () => Promise<boolean> }} Input that has not been saved. */
let unsaved;

/**
 * @param {typeof screens} all
 * @param {string} place
 * @param {typeof unsaved} input
 */
export function startRouter(all, place, input) {
  [screens, unsaved] = [all, input];
  addEventListener('hashchange', followLink);
  listen('changed', (change) => {
    if ((change.gameId || change.elsewhere) && frame.hasAttribute('data-opening')) missed.push(change);
    return current?.changed?.(change);
  });
  return go(place);
}

async function followLink() {
  if (!unsaved.exists()) return reopen();
  const wanted = location.hash.slice(2);
  // After Back, the place that it led to must stay in the browser's history.
  if (history.state === VISITED) history.pushState(VISITED, '', shownPlace);
  else history.replaceState(null, '', shownPlace);
  if (await unsaved.mayBeLost()) await go(wanted);
}

/** @param {string} place Such as `table/<id>`. */
export function go(place) {
  // Back from a game that has just begun leads to the front door, and not off the site.
  const isStep = isInBrowser && location.hash === '#/setup' && place.startsWith('table/');
  history[isStep ? 'pushState' : 'replaceState'](null, '', `#/${place}`);
  return reopen();
}

/**
 * Tells the user of a failure. Damage leads to the screen that offers a backup.
 * @param {any} error
 * @param {string} [message] Puts the error's `reason` in context.
 */
export function reportTrouble(error, message) {
  if (error?.code === 'damaged') go(`trouble/${encodeURIComponent(JSON.stringify(error))}`);
  else if (message) showNotice(t(message, { reason: errorText(error) }), { kind: 'error' });
  else showError(error);
}

/** Brings the present screen up to date, unless that would lose what is being typed in it. */
export async function refresh() {
  if (!unsaved.exists()) await reopen();
}

/**
 * Builds the present screen afresh.
 * @returns {Promise<void>}
 */
export async function reopen() {
  const visit = ++latestVisit;
  frame.toggleAttribute('data-opening', true);
  const [asked, ...parameters] = location.hash.slice(2).split('/');
  const name = isInBrowser && NEED_DESKTOP.includes(asked) ? 'needs-desktop' : asked;
  if (!Object.keys(screens).includes(name)) return go('setup');
  const next = await build(name, parameters).catch((error) => {
    if (name === 'setup' || STORAGE_TROUBLE.includes(error?.code))
      return build('trouble', [encodeURIComponent(JSON.stringify(error))]);
    showError(error);
    return 'setup';
  });
  if (typeof next === 'string') return visit === latestVisit ? go(next) : undefined;
  if (visit !== latestVisit) return next.closed?.();

  current?.closed?.();
  if (shownPlace !== location.hash) for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  shownPlace = location.hash;
  if (isInBrowser && history.state !== VISITED) history.replaceState(VISITED, '');
  current = next;
  fill(set(frame, { 'data-opening': false, 'data-place': shownPlace }), next.node);
  keepNotice();
  setScreenKeys(next.keys ?? []);
  next.shown?.();
  for (const change of missed.splice(0)) next.changed?.(change);
}

/**
 * @param {string} name
 * @param {string[]} parameters As they stand in the address.
 */
async function build(name, parameters) {
  const [module] = await Promise.all([screens[name](), loadMessages(name)]);
  return module.open(...parameters.map(decodeURIComponent));
}
