// One heat of the final, throw by throw, beside its standings.

import { api } from '../../core/commands.js';
import { art, fill, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { isAnimated } from '../../core/pace.js';
import { playerName } from '../../widgets/names.js';
import { diceRow } from '../../widgets/pieces.js';
import { standings, tableName, titleThrowName } from '../results/index.js';
import { celebrate, createSession, createStage } from '../table/index.js';
import { heatName } from './night.js';
import { fitted } from './parts.js';

/** So many have room for a second line each. */
const FEW = 7;
const CLIMB = { duration: 600, easing: 'ease-in-out' };

/** @type {(game: Wire.Game, standing: ReturnType<typeof standings>[number]) => { dice: Wire.Dice | null, name: string } | undefined} */
function bestOf(game, { seat, throws }) {
  const holder = game.zhuangyuan ?? game.leader;
  if (game.ranking || holder?.seat !== seat) return throws[0];
  return { dice: holder.dice, name: titleThrowName(game, holder) };
}

/**
 * @param {Wire.Banquet} banquet
 * @param {Wire.BanquetTable[]} round
 * @param {Wire.BanquetTable} heat
 */
export async function watchHeat(banquet, round, heat) {
  const { gameId } = heat;
  const [first, log, stage] = await Promise.all([api.game({ gameId }), api.gameLog({ gameId }), createStage(() => {})]);
  const list = h('ol', 'heat-standings');
  /** @type {HTMLElement[]} By seat. */
  let rows = [];
  let idleSince = performance.now();

  /** @type {(game: Wire.Game, seat: number) => string} Namesakes cannot be told apart here. */
  function tableOf(game, seat) {
    const [own, namesake] = heat.finalists.filter(({ name }) => name === game.players[seat].name);
    return own && !namesake && own.table !== null ? tableName(banquet.tableNames[own.table]) : '';
  }

  /** @param {Wire.Game} game */
  function show(game) {
    stage.showTurn(game);
    const before = rows.map((row) => row.offsetTop);
    rows = game.players.map((_, seat) => rows[seat] ?? h('li'));
    const sorted = standings(game).map((standing) => {
      const { seat, place } = standing;
      const best = bestOf(game, standing);
      return fill(
        set(rows[seat], { 'aria-current': seat === game.turn && 'true', 'data-place': place ?? false }),
        game.zhuangyuan?.seat === seat ? art('hat') : h('b', {}, place),
        h('div', {}, fitted(playerName(game, seat)), h('small', 'clip', tableOf(game, seat))),
        h('div', 'best', best?.dice && diceRow(best.dice), h('small', 'clip', best?.name)),
      );
    });
    fill(set(list, { style: { '--rows': rows.length }, 'data-few': rows.length <= FEW }), sorted);
    slideFrom(before);
  }

  /** @param {number[]} tops Where each row was, so that it is seen to climb or fall. */
  function slideFrom(tops) {
    tops.slice(0, rows.length).forEach((top, seat) => {
      const by = top - rows[seat].offsetTop;
      if (by !== 0 && isAnimated()) rows[seat].animate({ transform: [`translateY(${by}px)`, 'none'] }, CLIMB);
    });
  }

  /** @type {import('../table/index.js').Presenter} */
  const presenter = {
    async play({ game, outcome }, skip) {
      await stage.play(game, outcome, skip);
      const seat = (/** @type {number} */ own) => rows[own] ?? list;
      node.classList.toggle('crowning', outcome.tier === 'zhuangyuan' || game.turn === null);
      await celebrate(game, outcome, { bowl: stage.bowl, crown: list, tier: () => list, seat }, skip);
      node.classList.remove('crowning');
      show(game);
    },
    jump(game, entries) {
      stage.rest(game, entries.filter((entry) => entry.entry === 'throw').pop());
      show(game);
    },
    idle: () => void (idleSince = performance.now()),
  };
  const session = createSession(first, presenter);
  const title = [t('banquet-final'), round.length > 1 && heatName(round, heat)].filter(Boolean).join(' · ');
  const node = h('div', 'heat', stage.node, h('section', {}, h('h1', 'heading clip', title), list));
  presenter.jump(first, log);
  // A throw may have come while this was being read.
  session.follow(/** @type {Wire.Change} */ ({ gameId, revision: null }));
  return {
    gameId,
    node,
    follow: session.follow,
    isBusy: session.isBusy,
    idleMs: () => performance.now() - idleSince,
    close: session.close,
  };
}
