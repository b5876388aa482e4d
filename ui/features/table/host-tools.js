// The host's buttons and keys at the table.

import { toggleTvLayout } from '../../core/fullscreen.js';
import { t } from '../../core/i18n.js';
import { offersTvLayout } from '../../core/system.js';
import { toolButton } from '../../widgets/controls.js';
import { openHostDialog } from './host.js';
import { openWrapUp } from './wrap-up.js';

/** @param {{ game: () => Wire.Game, send: import('./live-game.js').Send }} session */
export function createHostTools({ game, send }) {
  /** @param {number} [seat] */
  const openFor = (seat) => openHostDialog(game(), { seat, send });
  const wrapUp = () => openWrapUp(game(), send);
  return {
    openFor,
    buttons: [
      toolButton('people', t('host'), () => openFor(), { id: 'host' }),
      toolButton('stop', t('wrap-up'), wrapUp, { id: 'stop' }),
      offersTvLayout() && toolButton('expand', t('host-tv'), toggleTvLayout, { id: 'tv', title: t('host-key-tv') }),
    ],
    /** @type {import('../../core/keys.js').Binding[]} */
    keys: [
      { keys: ['h'], run: () => openFor(), help: t('host-key') },
      { keys: ['l'], run: wrapUp, help: t('wrap-up-key') },
      ...(offersTvLayout() ? [{ keys: ['f'], run: toggleTvLayout, help: t('host-key-tv') }] : []),
    ],
  };
}
