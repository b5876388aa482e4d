// Inviting phones to a table. The dialog loads when it is first wanted.

import { t } from '../../core/i18n.js';
import { toolButton } from '../../widgets/controls.js';

/** @type {(room: Wire.Room, tableNames?: string[]) => HTMLElement} */
export function inviteButton(room, tableNames) {
  const open = async () => (await import('./invite.js')).openInvitation(room, tableNames);
  return toolButton('phone', t('phones'), open, { id: 'phones' });
}
