// How long the game will take, what will be left, and how likely the title is to stay vacant.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { percent } from '../../widgets/numbers.js';
import { oddsQuery, prizesLeftText } from '../terms/index.js';

/** A guess at a family's pace; at the table its real pace takes over. */
const SECONDS_A_THROW = 6;

export function createOutlook() {
  const node = h('p', 'outlook fine');
  let asked = '';
  return {
    node,
    /**
     * @param {Wire.TableTerms} table
     * @param {number} players
     */
    async update(table, players) {
      const query = oddsQuery(table, players);
      const key = JSON.stringify(query);
      if (key === asked) return;
      asked = key;
      const odds = await api.odds(query);
      if (key !== asked) return;
      const sentences = [
        t(table.terms.ending === 'ranked' ? 'setup-outlook-ranked' : 'setup-outlook', {
          throws: Math.round(odds.expectedRolls),
          rounds: Math.round(odds.rounds.mean),
          minutes: Math.max(1, Math.round((odds.expectedRolls * SECONDS_A_THROW) / 60)),
          chance: percent(odds.vacantChance),
        }),
        table.needsLaps && table.takesPrizes && prizesLeftText(table, odds),
        odds.simulatedGames && t('simulated'),
      ];
      node.title = t('setup-outlook-pace', { seconds: SECONDS_A_THROW });
      fill(node, sentences.filter(Boolean).join(' '));
    },
  };
}
