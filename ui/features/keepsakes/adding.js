// Adding the files that were picked. One that cannot go in does not hold up the others.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { errorText } from '../../core/notice.js';
import { openDialog } from '../../widgets/dialog.js';
import { scaledDown } from './scale.js';

/** A larger file could exhaust the webview's memory. */
const MAX_FILE_MEGABYTES = 50;

/**
 * @param {string} id
 * @param {File[]} files
 * @param {Wire.Keepsakes} limits
 * @param {(kept: Wire.Keepsakes) => void} show
 */
export async function addPhotos(id, files, limits, show) {
  /** @type {Map<string, string[]>} The files' names, by reason. */
  const refused = new Map();

  /** @param {File} file Answers why not, if it is refused. */
  async function add(file) {
    if (file.size > MAX_FILE_MEGABYTES * 1e6) return t('keepsakes-too-large', { megabytes: MAX_FILE_MEGABYTES });
    const jpeg = await scaledDown(file, limits).catch(() => null);
    if (!jpeg) return /\.hei[cf]$/i.test(file.name) ? t('keepsakes-heic') : t('keepsakes-unreadable');
    return api.addPhoto({ id, jpeg }).then(show, errorText);
  }

  for (const file of files) {
    const reason = await add(file);
    if (reason) refused.set(reason, [...(refused.get(reason) ?? []), file.name]);
  }
  if (refused.size === 0) return;
  const reasons = [...refused].map(([reason, names]) =>
    h(
      'div',
      {},
      h('p', {}, reason),
      names.map((name) => h('p', 'fine clip', name)),
    ),
  );
  const title = t('keepsakes-refused', { count: [...refused.values()].flat().length });
  openDialog({ title, className: 'photos-refused' }, h('div', 'dialog-scroll', reasons));
}
