import { t } from '../../core/i18n.js';
import { emptyPage } from '../../widgets/pieces.js';
import { tableName } from '../results/index.js';

export const standing = () => ({ game: null, isOver: false });

/**
 * A banquet's table, before play starts.
 * @param {{ shown: { table: string } }} first
 * @returns {Promise<import('../phone/index.js').PhoneScreen>}
 */
export async function create({ shown }) {
  return { node: emptyPage(t('phone-captain'), t('phone-waiting')), title: tableName(shown.table), show() {} };
}
