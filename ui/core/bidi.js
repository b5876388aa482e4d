// Keeps what users type from reordering the text around it.

/** Right-to-left scripts, and the characters that set a direction or end a paragraph. */
const REORDERS =
  /[\u0590-\u08ff\u200f\u2029-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const OVERRIDES = /[\u202a-\u202e]/g;
const ISOLATE_MARKS = /[\u2066-\u2069]/g;
const [OPEN, CLOSE] = ['\u2068', '\u2069'];

/**
 * Wraps text in a Unicode isolate that it cannot break out of. Text that could reorder nothing stays as it is.
 * @param {string} text
 */
export function isolate(text) {
  if (!REORDERS.test(text)) return text;
  let depth = 0;
  const balanced = text
    .replace(OVERRIDES, '')
    .replaceAll('\u2029', ' ')
    .replace(ISOLATE_MARKS, (mark) => {
      if (mark === CLOSE && depth === 0) return '';
      depth += mark === CLOSE ? -1 : 1;
      return mark;
    });
  return OPEN + balanced + CLOSE.repeat(depth + 1);
}

/** @param {string} text For where marks do not belong, such as a file's name. */
export function unmarked(text) {
  return text.replace(OVERRIDES, '').replace(ISOLATE_MARKS, '');
}
