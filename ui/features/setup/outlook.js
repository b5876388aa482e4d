// How long the game will take, and how likely the title is to stay vacant.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { percent } from '../../widgets/numbers.js';

/** A guess at a family's pace; at the table its real pace takes over. */
const SECONDS_A_THROW = 6;

/** @param {() => Wire.OddsQuery} currentQuery */
export function createOutlook(currentQuery) {
  const node = h('p', 'outlook fine');
  let asked = '';
  return {
    node,
    async update() {
      const query = currentQuery();
      const key = JSON.stringify(query);
      if (key === asked) return;
      asked = key;
      const { expectedRolls, rounds, vacantChance, simulatedGames } = await api.odds(query);
      const minutes = Math.max(1, Math.round((expectedRolls * SECONDS_A_THROW) / 60));
      const values = {
        rounds: Math.round(rounds.mean),
        minutes,
        seconds: SECONDS_A_THROW,
        chance: percent(vacantChance),
      };
      if (key === asked) fill(node, t('setup-outlook', values), simulatedGames && ` ${t('simulated')}`);
    },
  };
}
