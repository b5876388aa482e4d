// One element's score keeper: shows the screen that its stored sheet calls for, as its attributes ask.

import { api } from '../../../../../ui/core/commands.js';
import { fill } from '../../../../../ui/core/dom.js';
import { language, loadMessages, setLanguage } from '../../../../../ui/core/i18n.js';
import { listenForKeys, setScreenKeys } from '../../../../../ui/core/keys.js';
import { clearNotice } from '../../../../../ui/core/notice.js';
import { watchPointer } from '../../../../../ui/core/pointer.js';
import { onGo } from '../swaps/router.js';
import { connect, settled } from '../swaps/transport.js';
import { readAttributes } from './attributes.js';
import { tellState } from './events.js';
import { hasFocus, watchFocus, withoutTakingFocus } from './focus.js';
import { root, screenPlace, viewport } from './page.js';
import { enterBase, isMidEntry, setUpScreen, tableScreen } from './screens.js';
import { createStakes } from './stakes.js';
import { isStored, report, showFailure, showKeeping } from './trouble.js';

export { state } from './events.js';

/** @type {HTMLElement} */
let element;
/** @type {{ defaults: Wire.DoudizhuDefaults, stakes: ReturnType<typeof createStakes> } | null} Null while closed. */
let table = null;
/** @type {{ screen: import('./screens.js').Screen, gameId: string | undefined, language: string } | null} */
let shown = null;
/** @type {import('./attributes.js').Wishes | undefined} */
let wishes;
/** @type {(() => void)[]} */
let listeners = [];
let lastUpdate = Promise.resolve();

/** A new language waits for the players to finish what they are entering. */
const endOfEntry = new MutationObserver(() => {
  if (isMidEntry(root)) return;
  endOfEntry.disconnect();
  update().catch(report);
});

/** @param {HTMLElement} host */
export function attach(host) {
  element = host;
  listenForKeys(() => []);
  watchPointer();
  watchFocus();
  onGo(async (gameId) => {
    table?.stakes.choose((await api.doudizhu({ gameId })).settings.base);
    await update();
  });
  return viewport;
}

/** @param {{ name: string, engine: import('../engine.js').Engine }} sheet */
export async function open({ name, engine }) {
  connect(engine);
  await Promise.all(['doudizhu', 'counter'].map(loadMessages));
  const defaults = await api.doudizhuDefaults();
  await pageParsed();
  table = { defaults, stakes: createStakes(name, defaults.bases) };
  wishes = undefined;
  await followAttributes();
  listeners = [
    engine.listen('keeping', ({ trouble }) => showKeeping(trouble)),
    engine.listen('changed', (change) => {
      shown?.screen.changed?.(change);
      // Another tab may have begun a sheet, or put this one away.
      if (change.gameId !== shown?.gameId || change.revision === null) update().catch(report);
    }),
  ];
  showKeeping((await engine.invoke('keeping')).trouble);
}

/** @param {unknown} error It leaves the element without a sheet, as when the page forbids workers. */
export async function fail(error) {
  await pageParsed();
  await setLanguage(readAttributes(element).language);
  leaveScreen();
  showFailure(error);
}

/** The page's own scripts have then had their chance to listen. */
async function pageParsed() {
  const page = element.ownerDocument;
  if (page.readyState === 'loading')
    await new Promise((resolve) => page.addEventListener('DOMContentLoaded', resolve, { once: true }));
}

/** @returns {Promise<boolean>} Whether the sheet is safe without the engine. */
export async function close() {
  table = null;
  await lastUpdate;
  leaveScreen();
  fill(screenPlace);
  await settled();
  for (const stop of listeners.splice(0)) stop();
  return isStored();
}

export async function followAttributes() {
  if (!table) return;
  const before = wishes;
  wishes = readAttributes(element);
  const { stakes, defaults } = table;
  root.toggleAttribute('data-history', wishes.showHistory);
  stakes.follow(wishes.difficulty);
  if (shown && wishes.difficulty !== before?.difficulty) {
    if (shown.gameId) shown.screen.changed?.({ gameId: null, revision: null, backupFailure: null, replaced: false });
    else enterBase(shown.screen, stakes.base() ?? defaults.settings.base);
  }
  if (wishes.language !== shown?.language) await update();
  if (!wishes.showHistory) /** @type {HTMLElement | null} */ (root.querySelector('#close-history'))?.click();
}

function update() {
  const next = lastUpdate.then(showWhatIsDue);
  lastUpdate = next.catch(() => {});
  return next;
}

async function showWhatIsDue() {
  if (!table || !wishes) return;
  const [{ stakes, defaults }, wanted] = [table, wishes.language];
  if (!shown) await setLanguage(wanted);
  const [game] = await api.cardGames({ kind: 'doudizhu', limit: 1 });
  const isSameScreen = shown !== null && shown.gameId === game?.id;
  if (isSameScreen && language() === wanted) return;
  if (isSameScreen && isMidEntry(root)) return endOfEntry.observe(root, { subtree: true, childList: true });

  await setLanguage(wanted);
  if (!game) stakes.choose(null);
  const settings = { ...defaults.settings, base: stakes.base() ?? defaults.settings.base };
  const screen = game
    ? await tableScreen(game.id, stakes, update)
    : setUpScreen({ ...defaults, settings }, isSameScreen ? shown?.screen.node : undefined);

  leaveScreen();
  shown = { screen, gameId: game?.id, language: wanted };
  const hadFocus = hasFocus();
  fill(screenPlace, screen.node);
  if (hadFocus) root.focus({ preventScroll: true });
  setScreenKeys(screen.keys ?? []);
  withoutTakingFocus(() => screen.shown?.());
  showKeeping();
  if (!game) tellState(null);
}

function leaveScreen() {
  endOfEntry.disconnect();
  shown?.screen.closed?.();
  shown = null;
  setScreenKeys([]);
  clearNotice();
  for (const dialog of root.querySelectorAll('dialog')) dialog.close();
}
