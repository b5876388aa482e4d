// Reading the element's attributes. A bad value is reported once, and the last good one stays.

import { nearestLanguage } from '../../../../../ui/core/i18n.js';
import { tellError } from './events.js';

const DIFFICULTIES = /** @type {const} */ (['easy', 'medium', 'hard']);

/** @typedef {(typeof DIFFICULTIES)[number]} Difficulty */
/** @typedef {{ difficulty: Difficulty | null, showHistory: boolean, language: string }} Wishes */

/** @type {Record<string, string | null>} The text last seen of each. */
const seen = {};
/** @type {Record<string, any>} */
const lastGood = {};

/**
 * @template T
 * @param {Element} element
 * @param {string} attribute
 * @param {string} expected
 * @param {(text: string) => T | undefined} parse
 * @returns {T | null} Null where it is absent.
 */
function read(element, attribute, expected, parse) {
  const value = element.getAttribute(attribute);
  if (value !== seen[attribute]) {
    seen[attribute] = value;
    const parsed = value === null ? null : parse(value.trim().toLowerCase());
    const message = `${attribute} must be ${expected}, not "${value}".`;
    if (parsed === undefined) tellError({ code: 'bad-attribute', message, attribute, value });
    else lastGood[attribute] = parsed;
  }
  return lastGood[attribute] ?? null;
}

/** @param {string} text */
const parseSwitch = (text) =>
  ['', 'true', 'show-history'].includes(text) ? true : text === 'false' ? false : undefined;

/** @param {string} tag An empty one says that the language is unknown. */
function parseLanguage(tag) {
  if (tag === '') return null;
  return nearestLanguage(tag) !== 'en' || /^en\b/.test(tag) ? tag : undefined;
}

/** @type {(element: Element) => Wishes} */
export function readAttributes(element) {
  const around = element.parentElement?.closest('[lang]')?.getAttribute('lang') || navigator.language;
  const tag = read(element, 'lang', 'English or Chinese, such as en, zh-Hans or zh-Hant', parseLanguage);
  return {
    difficulty: read(element, 'difficulty', 'easy, medium or hard', (text) => DIFFICULTIES.find((own) => own === text)),
    showHistory: read(element, 'show-history', 'empty, true or false', parseSwitch) ?? false,
    language: nearestLanguage(tag ?? around),
  };
}
