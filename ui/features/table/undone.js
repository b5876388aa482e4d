// What an undo took back, in words.

import { t } from '../../core/i18n.js';
import { shortName } from '../../widgets/names.js';
import { entryText, throwName } from '../results/index.js';

/**
 * @param {Wire.Game} game As it was before the undo.
 * @param {Wire.LogEntry[]} step What the undo took back, oldest first.
 */
export function undoneText(game, step) {
  const last = step[step.length - 1];
  if (step.some(({ entry }) => entry === 'share')) return t('undone-share');
  if (last.entry !== 'throw') return t('undone-entry', { what: entryText(game, last) });
  return t('undone-throw', { name: shortName(game, last.seat), what: throwName(game, last), blanks: step.length - 1 });
}
