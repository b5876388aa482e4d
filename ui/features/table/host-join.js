// Seating a latecomer.

import { t } from '../../core/i18n.js';
import { confirmFirst } from '../../widgets/dialog.js';
import { isBlank } from '../../widgets/names.js';

const folded = (/** @type {string} */ name) => name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();

/**
 * Asks first where a new seat is probably a slip: there is no name, or it is seated already.
 * @param {Wire.Game} game
 * @param {string} name
 */
export async function mayJoin({ players }, name) {
  if (isBlank(name)) {
    const text = t('host-join-nameless-text', { name: t('player-default', { number: players.length + 1 }) });
    return confirmFirst({ title: t('host-join-nameless'), text, action: t('host-join') });
  }
  const seat = players.findIndex((player) => folded(player.name) === folded(name));
  if (seat < 0) return true;
  const text = t('host-join-seated-text', { name: players[seat].name, seat: seat + 1 });
  return confirmFirst({ title: t('host-join-seated'), text, action: t('host-join-another') });
}
