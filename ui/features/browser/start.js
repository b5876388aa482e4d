// Fits the app to a browser: its words, its storage, its other tabs, Back and its menu.

import { loadStylesheet } from '../../core/dom.js';
import { preferMessages, t } from '../../core/i18n.js';
import { closeDialogsOnBack } from './back.js';
import { followOtherTabs } from './other-tabs.js';
import { guardStorage } from './storage.js';

/** It comes before the language is set. */
export function suitBrowser() {
  preferMessages('browser');
  guardStorage();
  followOtherTabs();
  closeDialogsOnBack();
  // The first use of each loads the browser's language data, for which there is time while the engine starts.
  setTimeout(() => [new Intl.NumberFormat(), new Intl.PluralRules(), new Intl.DateTimeFormat()]);
  // The browser's own menu can print at any time, but only a preview has a sheet.
  addEventListener('beforeprint', () =>
    document.getElementById('paper')?.setAttribute('data-hint', t('print-from-preview')),
  );
  return loadStylesheet('features/browser/browser.css');
}
