import { dateLocale } from '../../core/i18n.js';

/** @param {{ savedAt: number }} backup */
export function savedTime({ savedAt }) {
  return new Date(savedAt).toLocaleString(dateLocale(), { dateStyle: 'long', timeStyle: 'medium' });
}
