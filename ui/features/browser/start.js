// Fits the app to a browser: its words, its storage and its other tabs.

import { loadStylesheet } from '../../core/dom.js';
import { preferMessages } from '../../core/i18n.js';
import { followOtherTabs } from './other-tabs.js';
import { guardStorage } from './storage.js';

/** It comes before the language is set. */
export function suitBrowser() {
  preferMessages('browser');
  guardStorage();
  followOtherTabs();
  return loadStylesheet('features/browser/browser.css');
}
