import { t } from '../core/i18n.js';
import { emptyPage } from '../parts/pieces.js';
import { tableName } from '../parts/words.js';

/**
 * A banquet's table, before play starts.
 * @param {{ shown: { table: string } }} first
 * @returns {Promise<import('./main.js').PhoneScreen>}
 */
export async function create({ shown }) {
  return { node: emptyPage(t('phone-captain'), t('phone-waiting')), title: tableName(shown.table), show() {} };
}
