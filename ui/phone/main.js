// The page that a QR code opens. It keeps to what iOS 15 and WeChat's browser can do.

import { fill, h, loadStylesheet } from '../core/dom.js';
import { language, LANGUAGES, loadMessages, setLanguage, t } from '../core/i18n.js';
import { errorText, showError } from '../core/notice.js';
import { loadPreferences, preferences, setPreference } from '../core/preferences.js';
import { createQueue } from '../core/queue.js';
import { select } from '../parts/controls.js';
import { emptyPage } from '../parts/pieces.js';
import { createLink } from './link.js';
import { ownKey, preferenceStore } from './memory.js';
import { createSeating } from './seating.js';

/**
 * @typedef {object} PhoneScreen
 * @property {HTMLElement} node
 * @property {string} title
 * @property {(view: any) => void} show Takes a Wire.PhoneView of the screen's own kind.
 */

/**
 * @typedef {object} PhoneModule
 * @property {(first: any, send: import('./link.js').Send, seating: HTMLElement) => Promise<PhoneScreen>} create
 */

/** @type {Record<Wire.PhoneShown['kind'], { load: () => Promise<PhoneModule>, messages: string }>} */
const SCREENS = {
  waiting: { load: () => import('./waiting.js'), messages: 'phone' },
  bobing: { load: () => import('./bobing.js'), messages: 'table' },
  doudizhu: { load: () => import('./doudizhu.js'), messages: 'doudizhu' },
  'twenty-four': { load: () => import('./twenty-four.js'), messages: 'twenty-four' },
};

/** @param {Wire.PhoneShown} shown */
function gameOf(shown) {
  if (shown.kind === 'waiting') return null;
  return shown.kind === 'bobing' ? shown.game : shown.kind === 'doudizhu' ? shown.sheet.game : shown.round.game;
}

/** @param {Wire.PhoneShown} shown */
const isOver = (shown) =>
  (shown.kind === 'bobing' ? shown.game.turn : shown.kind === 'twenty-four' ? shown.round.turn : 0) === null;

function languagePicker() {
  /** @param {string} tag */
  const choose = (tag) => setPreference('language', tag).then(() => location.reload());
  return select(Object.entries(LANGUAGES), language(), choose, { 'aria-label': t('settings-language') });
}

async function start() {
  await loadPreferences(preferenceStore);
  await setLanguage(preferences.language);
  await loadMessages('phone');

  const title = h('h1', 'clip', t('app-name'));
  const status = h('p', { class: 'link-status', role: 'status' }, t('phone-connecting'));
  const main = h('main');
  const farewell = h('p', 'farewell fine', t('phone-next-game'));
  fill(
    /** @type {HTMLElement} */ (document.getElementById('screen')),
    h('header', {}, title, languagePicker()),
    status,
    main,
  );

  /** @type {{ key: string, screen: PhoneScreen } | null} */
  let current = null;

  /** @param {Wire.PhoneView} view */
  async function show(view) {
    const [{ kind }, game] = [view.shown, gameOf(view.shown)];
    const key = game?.id ?? kind;
    if (current?.key !== key) {
      const { load, messages } = SCREENS[kind];
      const styles = game && loadStylesheet(`phone/${kind}.css`);
      const [module] = await Promise.all([load(), loadMessages(messages), styles]);
      current = { key, screen: await module.create(view, link.send, seating.node) };
      fill(main, farewell, current.screen.node);
      fill(title, current.screen.title);
    }
    fill(status);
    farewell.hidden = view.isCaptain || !isOver(view.shown);
    if (game) seating.show(view, game);
    current.screen.show(view);
  }

  /** @param {Wire.AppError | null} reason */
  function showDown(reason) {
    if (reason?.code !== 'unknown-code') return void fill(status, reason ? errorText(reason) : t('phone-reconnecting'));
    current = null;
    fill(status);
    fill(main, emptyPage(t('phone-no-entry'), errorText(reason)));
  }

  // A screen may still be loading when the next message comes.
  const inOrder = createQueue();
  const link = createLink(
    { code: location.hash.slice(1), key: ownKey() },
    (view) => inOrder(() => show(view)),
    (reason) => inOrder(() => showDown(reason)),
  );
  const seating = createSeating(link.send);
}

addEventListener('unhandledrejection', (event) => showError(event.reason));
addEventListener('hashchange', () => location.reload());
start();
