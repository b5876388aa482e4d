// A game follows other tabs by itself. This brings the lists and the settings along.

import { api } from '../../core/commands.js';
import { setLanguage } from '../../core/i18n.js';
import { loadPreferences, preferences } from '../../core/preferences.js';
import { refresh } from '../../core/router.js';
import { listen } from '../../core/transport.js';

const LISTS = /^#\/(setup|yearbook|people|person|shelf|backups)(\/|$)/;
/** A list waits for a pause in the other tab's play. */
const PAUSE_MS = 400;

let timer = 0;
/** @type {string | null} The place that is out of date. */
let stalePlace = null;

function refreshSoon() {
  clearTimeout(timer);
  if (stalePlace !== null) timer = setTimeout(refreshIfIdle, PAUSE_MS);
}

function refreshIfIdle() {
  if (stalePlace !== location.hash) stalePlace = null;
  const isTyping = document.hasFocus() && document.activeElement?.matches('input[type=text], textarea');
  if (stalePlace === null || document.hidden || isTyping || document.querySelector('dialog')) return;
  stalePlace = null;
  refresh();
}

function markStale() {
  stalePlace = location.hash;
  refreshSoon();
}

async function followPreferences() {
  const { language } = preferences;
  await loadPreferences(api);
  if (preferences.language !== language) await setLanguage(preferences.language).then(refresh);
}

export function followOtherTabs() {
  listen('changed', ({ elsewhere }) => elsewhere && LISTS.test(location.hash) && markStale());
  listen('preferences', followPreferences);
  for (const name of ['visibilitychange', 'close']) document.addEventListener(name, refreshSoon, true);
}
