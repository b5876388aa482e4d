// Inviting phones to a table. The dialog loads when it is first wanted.

import { t } from '../../core/i18n.js';
import { toolButton } from '../../widgets/controls.js';

/** @param {Wire.Room} room */
export function inviteButton(room) {
  const open = async () => (await import('./invite.js')).openInvitation(room);
  return toolButton('phone', t('phones'), open, { id: 'phones' });
}
