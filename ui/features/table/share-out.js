// Sharing out the prizes that are left, after a look at who would get what.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button } from '../../widgets/controls.js';
import { openDialog } from '../../widgets/dialog.js';
import { playerName } from '../../widgets/names.js';
import { prizeChips, total } from '../results/index.js';
import { loadHostDialogs } from './host.js';
import { createLiveGame } from './live-game.js';

/** @param {string} gameId Someone else may take the last prize while the preview is open. */
const readShares = (gameId) =>
  api.shareOutPreview({ gameId }).catch((error) => (error.code === 'nothing-to-share' ? [] : Promise.reject(error)));

/**
 * @param {Wire.Game} first
 * @param {import('./live-game.js').Send} [send]
 */
export async function openShareOut(first, send) {
  const live = createLiveGame(first, { read: readShares, draw, send });
  const [text, rows] = [h('p'), h('tbody')];

  /** @type {(game: Wire.Game, shares: Wire.Prizes[]) => void} */
  function draw(game, shares) {
    confirm.disabled = !game.canShareOut;
    fill(
      text,
      game.canShareOut ? t('share-out-text', { count: total(game.pool) }) : t('error-nothing-to-share'),
      game.canShareOut && game.status === 'playing' && h('span', 'fine', t('share-out-ends')),
    );
    fill(
      rows,
      shares.map((share, seat) => row(game, seat, share)),
    );
  }

  await loadHostDialogs();
  const close = () => dialog.close();
  const confirm = button(t('share-out-confirm'), () => live.act({ action: 'share-out' }).then(close), {
    id: 'share',
    class: 'button primary',
  });
  await live.refresh();
  const headings = [t('player'), t('share-out-gets'), t('total')].map((name) => h('th', { scope: 'col' }, name));
  const dialog = openDialog(
    { title: t('share-out'), className: 'share-out' },
    text,
    h('div', { class: 'dialog-scroll', tabindex: 0 }, h('table', 'list', h('thead', {}, h('tr', {}, headings)), rows)),
    h('div', 'actions', button(t('cancel'), close, { autofocus: true }), confirm),
  );
  live.followWhileOpen(dialog);
}

/** @type {(game: Wire.Game, seat: number, share: Wire.Prizes) => HTMLElement} */
function row(game, seat, share) {
  const [name, before, added] = [playerName(game, seat), total(game.players[seat].prizes), total(share)];
  return h(
    'tr',
    {},
    h('th', { scope: 'row', class: 'clip', title: name }, name),
    added > 0 ? h('td', {}, prizeChips(share, game)) : h('td', 'none', '–'),
    h('td', {}, added > 0 && h('span', 'fine', `${before} + ${added} = `), h('b', {}, before + added)),
  );
}
