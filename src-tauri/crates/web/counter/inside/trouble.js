// Failures, told to the players in the element and to the page in an `error` event.

import { art, fill, h } from '../../../../../ui/core/dom.js';
import { t } from '../../../../../ui/core/i18n.js';
import { errorText, showError } from '../../../../../ui/core/notice.js';
import { tellError } from './events.js';
import { screenPlace, warningPlace } from './page.js';

/** @type {unknown} A refusal is told when it happens, and may come here again on its way up. */
let lastTold;
/** @type {string | null} */
let storageTrouble = null;

/** @param {any} error */
export function tellOf(error) {
  if (error === lastTold) return;
  lastTold = error;
  tellError({ code: typeof error?.code === 'string' ? error.code : 'unexpected', message: errorText(error) });
}

/** @param {unknown} error An action's, which in the app would be left to the window. */
export function report(error) {
  showError(error);
  tellOf(error);
}

/** @param {any} error */
export function showFailure(error) {
  const isKnown = typeof error?.code === 'string' && error.code !== 'unexpected';
  const detail = String(error?.detail ?? error?.message ?? error);
  const message = isKnown ? errorText(error) : t('counter-cannot-start', { detail });
  fill(screenPlace, h('div', { class: 'empty failure', role: 'alert' }, art('rabbit'), h('p', {}, message)));
  tellError({ code: isKnown ? error.code : 'cannot-start', message });
}

export const isStored = () => storageTrouble === null;

/** @param {string | null} [trouble] Why nothing is being kept. Without it, the warning is only worded afresh. */
export function showKeeping(trouble = storageTrouble) {
  const isNews = trouble !== storageTrouble;
  storageTrouble = trouble;
  const message = trouble && t(`counter-storage-${trouble}`);
  fill(warningPlace, message && h('p', 'not-kept', message));
  if (message && isNews) tellError({ code: `storage-${trouble}`, message });
}
