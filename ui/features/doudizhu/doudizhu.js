// The Dou Dizhu score keeper, as a screen of the app.

import { api } from '../../core/commands.js';
import { t } from '../../core/i18n.js';
import { openPreview, TABLE_FORMATS } from '../../widgets/print.js';
import { cardTable } from '../card-games/index.js';
import { openSetUp } from './set-up.js';
import { openTable } from './table.js';

/**
 * @param {string} [id] Without one, a new sheet is set up.
 * @returns {Promise<import('../../core/router.js').Screen | string>}
 */
export async function open(id) {
  if (!id) return openSetUp(await api.doudizhuDefaults());
  const first = await api.doudizhu({ gameId: id });
  const { game } = first;
  if (game.inBin) return 'shelf';
  return openTable(first, {
    backend: { load: api.doudizhu, act: (position, action) => api.doudizhuAct({ ...position, ...action }) },
    frame: (tools, ...content) => cardTable(game, tools, ...content),
    print: () => openPreview({ kind: 'doudizhu', id }, `${t('card-game-doudizhu')} ${game.playedOn}`, TABLE_FORMATS),
  });
}
