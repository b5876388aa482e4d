// The page that a QR code opens. It keeps to what iOS 15 and WeChat's browser can do.

import { fill, h, loadStylesheet } from '../../core/dom.js';
import { language, LANGUAGES, loadMessages, setLanguage, t } from '../../core/i18n.js';
import { createMoveQueue } from '../../core/moves.js';
import { errorText, showError } from '../../core/notice.js';
import { watchPointer } from '../../core/pointer.js';
import { loadPreferences, preferences, setPreference } from '../../core/preferences.js';
import { select } from '../../widgets/controls.js';
import { emptyPage } from '../../widgets/pieces.js';
import { gameTitle, tableName } from '../results/index.js';
import { createLink } from './link.js';
import { memory, ownKey, preferenceStore } from './memory.js';
import { createSeating } from './seating.js';

/** The features behind what a phone can be shown. A side game's is named as its kind is. */
const FEATURE_OF = new Map([
  ['waiting', 'table'],
  ['bobing', 'table'],
]);

/** @type {Map<string, import('./index.js').PhoneModule>} */
const modules = new Map();

/** @param {Wire.PhoneShown['kind']} kind */
async function moduleFor(kind) {
  const feature = FEATURE_OF.get(kind) ?? kind;
  const known = modules.get(feature);
  if (known) return known;
  const styles = loadStylesheet(`features/${feature}/phone.css`);
  const [module] = await Promise.all([import(`../${feature}/phone.js`), loadMessages(feature), styles]);
  modules.set(feature, module);
  return /** @type {import('./index.js').PhoneModule} */ (module);
}

/** A scanner may drop or rewrite what follows the `#`, and older printed codes have only that. */
function scannedCode() {
  return new URLSearchParams(location.search).get('code') ?? /^#(\w*)/.exec(location.hash)?.[1] ?? '';
}

/** @param {Wire.PhoneShown} shown A captain's table may be renamed, and goes from one game to the next. */
function tableTitle(shown) {
  return shown.kind === 'bobing' ? gameTitle(shown.game) : shown.kind === 'waiting' && tableName(shown.table);
}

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
  const [main, picker] = [h('main'), languagePicker()];
  const farewell = h('p', 'farewell fine', t('phone-next-game'));
  fill(/** @type {HTMLElement} */ (document.getElementById('screen')), h('header', {}, title, picker), main);
  document.body.append(status);

  /** @type {{ key: string, screen: import('./index.js').PhoneScreen } | null} */
  let current = null;

  /** @param {Wire.PhoneView} view */
  async function show(view) {
    const module = await moduleFor(view.shown.kind);
    const { game, isOver } = module.standing(view.shown);
    const key = view.isCaptain || !game ? 'captain' : game.id;
    if (current?.key !== key) {
      current = { key, screen: await module.create(view, link.send, seating.node, memory) };
      fill(main, farewell, current.screen.node);
    }
    fill(title, current.screen.title ?? tableTitle(view.shown));
    picker.disabled = false;
    fill(status);
    farewell.hidden = view.isCaptain || !isOver;
    if (game) seating.show(view, game);
    current.screen.show(view);
  }

  /** @param {Wire.AppError | null} reason */
  function showDown(reason) {
    const advice = current?.screen.showDown?.() ?? t('phone-reconnecting');
    // A change of language reloads the page, which needs the host.
    picker.disabled = !reason;
    if (reason?.code !== 'unknown-code') return void fill(status, reason ? errorText(reason) : advice);
    current = null;
    fill(status);
    fill(main, emptyPage(t('phone-no-entry'), errorText(reason)));
  }

  // A screen may still be loading when the next message comes.
  const inOrder = createMoveQueue().submit;
  const link = createLink(
    { code: scannedCode(), key: ownKey() },
    (view) => inOrder(() => show(view)),
    (reason) => inOrder(() => showDown(reason)),
  );
  const seating = createSeating(link.send);
}

addEventListener('unhandledrejection', (event) => showError(event.reason));
addEventListener('hashchange', () => location.reload());
watchPointer();
if (!document.querySelector('.too-old')) start();
