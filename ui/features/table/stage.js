// The middle of the table: whose turn it is, the bowl, and what fell.

import { onPress } from '../../core/action.js';
import { art, fill, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { isAnimated, pause, timing } from '../../core/pace.js';
import { preferences } from '../../core/preferences.js';
import { createBowl } from '../../widgets/bowl/bowl.js';
import { shorten, shortName } from '../../widgets/names.js';
import { play, wake } from '../../widgets/sound/speaker.js';
import { SOUNDS } from '../../widgets/sound/synth.js';
import {
  asideTexts,
  awardText,
  customName,
  decidesContest,
  decidingThrowName,
  listText,
  throwName,
  under,
} from '../results/index.js';
import { tiersWon } from './ceremony.js';
import { widthInEms } from './fit.js';
import { isLastRound, roundText } from './round.js';

/** A longer line is set smaller, to stay clear of the lantern and the moon. */
const ROOMY_LETTERS = 17;
/** One throw in this many is worth remarking on. */
const RARE = 50;

/** @param {string} text */
const headline = (text) => h('strong', { class: 'heading', style: { '--ems': widthInEms(text) } }, text);

/** @type {(outcome: Wire.Outcome, winner: Wire.Zhuangyuan) => boolean} */
const isWinningThrow = ({ seat, dice }, winner) => seat === winner.seat && String(dice) === String(winner.dice);

/** @param {Wire.Game} game */
export function turnText(game) {
  return game.turn === null ? t('table-over') : t('table-turn', { name: shortName(game, game.turn) });
}

/** @param {Wire.Game} game Nothing if it has none. */
export function customsText({ customs }) {
  const names = listText(customs.map(customName));
  return names && t('table-customs', { names });
}

/**
 * @param {() => unknown} action For a click on the bowl.
 * @param {(game: Wire.Game) => string} [firstHint] Shown until the first throw.
 */
export async function createStage(action, firstHint) {
  const bowl = await createBowl();
  const turn = h('div', 'turn');
  const result = h('div', 'result');
  /** It lies in the bowl for a prize whose faces were not noted. */
  const cake = set(art('mooncake', 'called-cake'), { hidden: true });
  bowl.node.append(cake);
  onPress(bowl.node, action);

  /**
   * @param {Wire.Game} game
   * @param {Wire.Outcome} outcome
   * @param {boolean} pop
   */
  function showResult(game, outcome, pop) {
    if (game.zhuangyuan && decidesContest(game, outcome)) return showDecision(game, outcome, game.zhuangyuan);
    const meaning =
      outcome.tier && h('small', {}, under(game, 'level', `${outcome.levelName ?? outcome.tier}.meaning`));
    const rarity =
      preferences.liveOdds && (outcome.oneIn ?? 0) >= RARE && h('small', 'tag', t('one-in', { count: outcome.oneIn }));
    bowl.light(outcome.tier ? outcome.scoring : []);
    const isWin = tiersWon(outcome).length > 0;
    cake.hidden = !outcome.called || !isWin;
    set(result, { 'data-award': isWin && outcome.award === 'sold-out' ? 'prize' : outcome.award });
    fill(
      result,
      h('div', pop ? 'pop' : '', headline(throwName(game, outcome)), meaning, rarity),
      h('p', {}, awardText(game, outcome)),
      asideTexts(game, outcome).map((text) => h('p', 'aside', text)),
    );
  }

  /**
   * The last throw of a contest need not be the one that won it.
   * @param {Wire.Game} game
   * @param {Wire.Outcome} last
   * @param {Wire.Zhuangyuan} winner
   */
  function showDecision(game, last, winner) {
    const lost = !isWinningThrow(last, winner) && { name: shortName(game, last.seat), throw: throwName(game, last) };
    if (lost) bowl.rest(winner.dice);
    cake.hidden = true;
    fill(
      set(result, { 'data-award': 'crowned' }),
      h('div', {}, headline(decidingThrowName(game, winner))),
      h('p', {}, awardText(game, last)),
      lost && h('p', 'aside', t('award-deciding', lost)),
    );
  }

  return {
    node: h('div', 'stage', turn, h('div', 'bowl-place', bowl.node), result),
    bowl: bowl.node,

    /** @param {Wire.Game} game */
    showTurn(game) {
      const text = turnText(game);
      const isRoomy = shorten(text, ROOMY_LETTERS) === text;
      const isFormality = game.phase !== 'prizes' && !game.ranking && game.turn !== null && game.zhuangyuan?.unbeatable;
      fill(
        turn,
        h(
          'p',
          { 'data-phase': game.phase, 'data-last': isLastRound(game) },
          isFormality ? t('table-phase-settled') : roundText(game),
        ),
        h('h2', { class: isRoomy ? 'clip' : 'clip long', style: { '--ems': widthInEms(text) } }, text),
      );
    },

    /**
     * @param {Wire.Game} game
     * @param {Wire.Outcome} [last] None before the first throw.
     */
    rest(game, last) {
      bowl.rest(last ? last.dice : [1, 2, 3, 4, 5, 6]);
      if (last) return showResult(game, last, false);
      const [hint, customs] = [firstHint?.(game), customsText(game)];
      cake.hidden = true;
      fill(set(result, { 'data-award': null }), hint && h('p', {}, hint), customs && h('p', 'aside', customs));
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
        cake.hidden = true;
        wake();
        await bowl.tumble(outcome.dice, {
          duration: timing('tumble'),
          skip,
          onImpact: (...knock) => play(SOUNDS.impact(...knock)),
        });
      } else {
        bowl.rest(outcome.dice);
      }
      const winner = decidesContest(game, outcome) && game.zhuangyuan;
      // The last throw gets its look before the winning one takes its place in the bowl.
      if (winner && !isWinningThrow(outcome, winner) && isAnimated()) {
        fill(set(result, { 'data-award': null }), h('div', {}, headline(throwName(game, outcome))));
        await pause(timing('crowning') / 2, skip);
      }
      showResult(game, outcome, isAnimated() && outcome.award !== 'nothing' && outcome.award !== 'sold-out');
    },
  };
}
