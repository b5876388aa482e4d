// The middle of the table: whose turn it is, the bowl, and what fell.

import { fill, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { createBowl } from '../../parts/bowl.js';
import { awardText, playerName, throwName } from '../../parts/words.js';

/** @param {() => void} onPress The bowl was clicked. */
export function createStage(onPress) {
  const bowl = createBowl();
  const turn = h('div', 'turn');
  const result = h('div', 'result');
  bowl.node.addEventListener('click', onPress);

  /**
   * @param {Wire.Game} game
   * @param {Wire.Outcome} outcome
   */
  function showResult(game, outcome) {
    set(result, { 'data-award': outcome.award });
    fill(result, h('strong', 'heading', throwName(outcome)), h('p', {}, awardText(game, outcome)));
  }

  return {
    node: h('div', 'stage', turn, h('div', 'bowl-place', bowl.node), result),

    /** @param {Wire.Game} game */
    showTurn(game) {
      const who = game.turn === null ? t('table-over') : t('table-turn', { name: playerName(game, game.turn) });
      fill(turn, h('p', {}, t('table-round', { round: game.round, rolls: game.rolls })), h('h2', 'clip', who));
    },

    /**
     * @param {Wire.Game} game
     * @param {Wire.Outcome} [last] None before the first throw.
     */
    rest(game, last) {
      bowl.rest(last ? last.dice : [1, 2, 3, 4, 5, 6]);
      if (last) showResult(game, last);
      else fill(set(result, { 'data-award': null }), h('p', {}, t('table-first-hint')));
    },

    /**
     * @param {Wire.Game} game
     * @param {Wire.Outcome} outcome
     * @param {AbortSignal} skip
     */
    async play(game, outcome, skip) {
      fill(result);
      if (outcome.dice && outcome.kind === 'virtual') await bowl.tumble(outcome.dice, skip);
      this.rest(game, outcome);
    },
  };
}
