// Inviting phones to a table. The dialog loads when it is first wanted.

import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { isInBrowser } from '../../core/transport.js';
import { toolButton } from '../../widgets/controls.js';
import { openDialog } from '../../widgets/dialog.js';

/** @param {Wire.Room} room */
export function inviteButton(room) {
  const open = async () => (await import('./invite.js')).openInvitation(room);
  return toolButton('phone', t('phones'), isInBrowser ? explain : open, { id: 'phones' });
}

function explain() {
  openDialog({ title: t('phones'), className: 'narrow phones-need-desktop' }, h('p', {}, t('phones-need-desktop')));
}
