// The middle of the table: whose turn it is, the bowl, and what fell.

import { onPress } from '../../core/action.js';
import { fill, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { isAnimated, timing } from '../../core/pace.js';
import { preferences } from '../../core/preferences.js';
import { createBowl } from '../../widgets/bowl/bowl.js';
import { shorten, shortName } from '../../widgets/names.js';
import { play, wake } from '../../widgets/sound/speaker.js';
import { SOUNDS } from '../../widgets/sound/synth.js';
import { awardText, throwName, under } from '../results/index.js';

/** A longer line is set smaller, to stay clear of the lantern and the moon. */
const ROOMY_LETTERS = 17;
/** One throw in this many is worth remarking on. */
const RARE = 50;

/** @param {Wire.Game} game */
export function turnText(game) {
  return game.turn === null ? t('table-over') : t('table-turn', { name: shortName(game, game.turn) });
}

/**
 * @param {() => unknown} action For a click on the bowl.
 * @param {string} firstHint Shown until the first throw.
 */
export async function createStage(action, firstHint) {
  const bowl = await createBowl();
  const turn = h('div', 'turn');
  const result = h('div', 'result');
  onPress(bowl.node, action);

  /**
   * @param {Wire.Game} game
   * @param {Wire.Outcome} outcome
   * @param {boolean} pop
   */
  function showResult(game, outcome, pop) {
    const meaning = outcome.tier && h('small', {}, under(game, 'level', `${outcome.levelName}.meaning`));
    const rarity =
      preferences.liveOdds && (outcome.oneIn ?? 0) >= RARE && h('small', 'tag', t('one-in', { count: outcome.oneIn }));
    bowl.light(outcome.tier ? outcome.scoring : []);
    set(result, { 'data-award': outcome.award });
    fill(
      result,
      h('div', pop ? 'pop' : '', h('strong', 'heading', throwName(game, outcome)), meaning, rarity),
      h('p', {}, awardText(game, outcome)),
    );
  }

  return {
    node: h('div', 'stage', turn, h('div', 'bowl-place', bowl.node), result),
    bowl: bowl.node,

    /** @param {Wire.Game} game */
    showTurn(game) {
      const text = turnText(game);
      fill(
        turn,
        h(
          'p',
          { 'data-phase': game.phase },
          game.phase === 'prizes'
            ? t('table-round', { round: game.round, rolls: game.rolls })
            : t(`table-phase-${game.phase}`),
        ),
        h('h2', shorten(text, ROOMY_LETTERS) === text ? 'clip' : 'clip long', text),
      );
    },

    /**
     * @param {Wire.Game} game
     * @param {Wire.Outcome} [last] None before the first throw.
     */
    rest(game, last) {
      bowl.rest(last ? last.dice : [1, 2, 3, 4, 5, 6]);
      if (last) showResult(game, last, false);
      else fill(set(result, { 'data-award': null }), firstHint && h('p', {}, firstHint));
    },

    /**
     * Real dice have fallen already, so only virtual ones tumble.
     * @param {Wire.Game} game
     * @param {Wire.Outcome} outcome
     * @param {AbortSignal} skip
     */
    async play(game, outcome, skip) {
      if (outcome.dice && outcome.kind === 'virtual' && isAnimated()) {
        fill(result);
        wake();
        await bowl.tumble(outcome.dice, {
          duration: timing('tumble'),
          skip,
          onImpact: (...knock) => play(SOUNDS.impact(...knock)),
        });
      } else {
        bowl.rest(outcome.dice);
      }
      showResult(game, outcome, isAnimated() && outcome.award !== 'nothing' && outcome.award !== 'sold-out');
    },
  };
}
