// The table's way to its sheet, by way of the page's wishes and with word to the page.

import { api } from '../../../../../ui/core/commands.js';
import { at } from '../../../../../ui/core/moves.js';
import { tellRoundEnd } from './events.js';

const BEGINNINGS = ['deal', 'quick', 'void'];

/**
 * @param {ReturnType<typeof import('./stakes.js').createStakes>} stakes
 * @returns {import('../../../../../ui/features/doudizhu/table.js').SheetBackend}
 */
export function createBackend(stakes) {
  /** @type {Wire.Doudizhu} As the engine last gave it. */
  let stored;

  /** @param {Wire.Doudizhu} sheet */
  function adopt(sheet) {
    stored = sheet;
    return { ...sheet, settings: { ...sheet.settings, base: stakes.base() ?? sheet.settings.base } };
  }

  return {
    load: (args) => api.doudizhu(args).then(adopt),

    async act(position, action) {
      const before = stored;
      const { settings } = adopt(before);
      if (BEGINNINGS.includes(action.action) && settings.base !== before.settings.base)
        position = at((await api.doudizhuAct({ ...position, action: 'configure', settings })).game);
      const sheet = await api.doudizhuAct({ ...position, ...action });
      if (action.action === 'configure') stakes.choose(action.settings.base);
      if (action.action !== 'undo' && sheet.handsPlayed > before.handsPlayed) tellRoundEnd(sheet);
      return adopt(sheet);
    },
  };
}
