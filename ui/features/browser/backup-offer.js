// A browser may clear its storage, so wherever a result is shown, a backup is offered until one has been saved.

import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { preferences } from '../../core/preferences.js';
import { isInBrowser } from '../../core/transport.js';
import { button } from '../../widgets/controls.js';
import { icon } from '../../widgets/icons.js';
import { backUpToFile } from '../../widgets/print.js';

/** Every browser on an iPhone is Safari underneath, and only a copy on the home screen is spared. */
const isClearedWeekly = () =>
  isInBrowser && navigator.vendor.startsWith('Apple') && !matchMedia('(display-mode: standalone)').matches;

const reason = () => (isClearedWeekly() ? t('backup-offer-safari') : t('backup-offer'));

const saveButton = () => button([icon('save'), t('backup-offer-save')], backUpToFile, { id: 'save-backup' });

export function backupOffer() {
  return preferences.isBackupDue && h('div', 'backup-offer panel', h('p', {}, reason()), saveButton());
}

/** The same offer, where there is room for only a button. */
export function backupButton() {
  return preferences.isBackupDue && h('span', { class: 'backup-offer', title: reason() }, saveButton());
}

export function safariNote() {
  return isClearedWeekly() && h('p', 'fine safari-note', t('safari-note'));
}
