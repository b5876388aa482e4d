// Every word on screen comes from the Fluent files in `locales/`.

import { assetUrl } from './assets.js';
import { isolate } from './bidi.js';

const { FluentBundle, FluentResource } = window.FluentBundle;

/** Each language under its own name. */
export const LANGUAGES = { 'zh-Hans': '简体中文', 'zh-Hant': '繁體中文', en: 'English' };

/** The message files in use. Screens add their own as they open. */
const files = new Set(['common', 'errors', 'bobing', 'customs', 'setup']);
let bundle = new FluentBundle('en');
let preferredFile = '';

/** @param {string} file From the next `setLanguage` on, its message `<file>-<id>` stands in for `<id>`. */
export function preferMessages(file) {
  files.add(file);
  preferredFile = file;
}

/** @param {string} tag A system language such as `zh-TW`. */
export function nearestLanguage(tag) {
  if (!/^(zh|nan|yue|hak|cmn)\b/i.test(tag)) return 'en';
  return /^\w+-(Hant|TW|HK|MO)/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
}

/**
 * @param {Bundle} target
 * @param {string} file
 */
async function addFile(target, file) {
  const response = await fetch(assetUrl(`locales/${target.locales[0]}/${file}.ftl`));
  target.addResource(new FluentResource(await response.text()));
}

/** @param {string} choice A key of LANGUAGES, or `system`. */
export async function setLanguage(choice) {
  const next = new FluentBundle(choice in LANGUAGES ? choice : nearestLanguage(navigator.language), {
    // Fluent's own isolates go round every number too, and an unmatched mark in a name escapes them.
    useIsolating: false,
    // WORD("tier", $tier) words a key from the backend by the message `tier-<key>`.
    functions: { WORD: (parts) => t(parts.join('-')) },
  });
  await Promise.all([...files].map((file) => addFile(next, file)));
  bundle = next;
  document.documentElement.lang = language();
}

export function language() {
  return /** @type {Wire.Language} */ (bundle.locales[0]);
}

/** @param {string} file */
export async function loadMessages(file) {
  if (files.has(file)) return;
  await addFile(bundle, file);
  files.add(file);
}

/** @param {string} id */
function patternOf(id) {
  const [name, attribute] = id.split('.');
  const message = bundle.getMessage(name);
  return attribute ? message?.attributes[attribute] : message?.value;
}

/** @param {string} id */
export const hasMessage = (id) => Boolean(patternOf(id));

/**
 * A message, or one of its attributes as `id.attribute`. A missing one shows in ⟦brackets⟧.
 * @param {string} id
 * @param {Record<string, any>} [values]
 */
export function t(id, values = {}) {
  const pattern = patternOf(`${preferredFile}-${id}`) ?? patternOf(id);
  /** @type {Error[]} */
  const errors = [];
  const isolated = Object.entries(values).map(([key, own]) => [key, typeof own === 'string' ? isolate(own) : own]);
  const text = pattern ? bundle.formatPattern(pattern, Object.fromEntries(isolated), errors) : null;
  return text === null || errors.length > 0 ? `⟦${id}⟧` : text;
}

export const dateLocale = () => (language() === 'en' ? 'en-GB' : language());

/**
 * A stored `YYYY-MM-DD` in words. It is a civil date, so the time zone is kept out of it.
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function formatDate(date, parts = { year: 'numeric', month: 'long', day: 'numeric' }) {
  return new Date(`${date}T12:00:00Z`).toLocaleDateString(dateLocale(), { ...parts, timeZone: 'UTC' });
}
