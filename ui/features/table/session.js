// A Bobing table's moves, and those made elsewhere, handed to the screen in order.

import { api } from '../../core/commands.js';
import { at, createMoveQueue } from '../../core/moves.js';
import { showError } from '../../core/notice.js';
import { shortName } from '../../widgets/names.js';
import { isRealTurn } from './dice-kind.js';
import { throwsBetween } from './progress.js';

/**
 * @typedef {object} Presenter
 * @property {(rolled: Wire.Rolled, skip: AbortSignal) => Promise<void>} play Animates one throw.
 * @property {(game: Wire.Game, log: Wire.LogEntry[]) => void} jump Shows a position at once.
 * @property {() => void} idle Nothing more is waiting.
 */

/** A referee's ordinary slips, which are told and are no failure. */
const SLIPS = ['faces-needed', 'virtual-turn', 'game-over'];

/** @typedef {ReturnType<typeof createSession>} Session */

/**
 * @param {Wire.Game} game
 * @param {Presenter} presenter
 */
export function createSession(game, presenter) {
  const moves = createMoveQueue({ catchUp, onIdle: presenter.idle });
  /** The latest revision that the feed has told of; Infinity when it could not say. */
  let heard = 0;
  /** The kind of dice changes with no new revision. */
  let mayHaveNewDice = false;

  /** @param {import('../../core/moves.js').Move} move */
  function submit(move) {
    /** @param {AbortSignal} skip */
    async function attempt(skip) {
      try {
        await move(skip);
      } catch (error) {
        heard = Infinity;
        throw error;
      }
    }
    // Throws typed ahead of a refused one would go to the wrong people.
    return moves.submit(attempt, { isDependent: true });
  }

  /**
   * Follows what another program did.
   * @param {AbortSignal} skip
   */
  async function catchUp(skip) {
    if (heard <= game.revision && !mayHaveNewDice) return;
    [heard, mayHaveNewDice] = [0, false];
    const [before, now] = [game, await api.game({ gameId: game.id })];
    if (JSON.stringify(now) === JSON.stringify(before)) return;
    const thrown = throwsBetween(before, now);
    // A long game's whole log would hold up each throw from a phone.
    const entries = thrown > 0 ? await api.gameLog({ gameId: game.id, last: thrown }) : [];
    const blanks = entries.flatMap((entry) => (entry.entry === 'throw' ? [entry] : []));
    const outcome = blanks.pop();
    const isOneStep = blanks.length === thrown - 1 && blanks.every(({ kind }) => kind === 'blank');
    game = now;
    if (isOneStep && outcome?.number === now.rolls) await play({ game, outcome, blanks }, skip);
    else presenter.jump(game, await api.gameLog({ gameId: game.id }));
  }

  let isInTheAir = false;

  /** @type {Presenter['play']} */
  function play(rolled, skip) {
    isInTheAir = true;
    return presenter.play(rolled, skip).finally(() => (isInTheAir = false));
  }

  /** @type {(skip: AbortSignal, real?: ReturnType<import('./pad.js').Note>) => Promise<void>} */
  async function roll(skip, real) {
    const rolled = await api.roll({ ...at(game), ...real });
    game = rolled.game;
    await play(rolled, skip);
  }

  return {
    game: () => game,
    isBusy: moves.isBusy,
    close: moves.close,

    /** A press counts only in the position that is showing. During a throw it skips to the end. */
    throwVirtual() {
      const { revision, status } = game;
      if (isInTheAir) moves.hurry();
      else if (status === 'playing' && !isRealTurn(game))
        submit((skip) => (game.revision === revision ? roll(skip) : undefined));
    },

    /** @param {import('./pad.js').Note} note It is not waited for, so that the next can be entered during its ceremony. */
    throwReal(note) {
      submit((skip) => roll(skip, note(game))).catch((error) => {
        if (error?.code === 'no-turn-left') showError({ code: 'seat-has-no-turn', name: shortName(game, error.seat) });
        else if (SLIPS.includes(error?.code)) showError(error);
        else throw error;
      });
    },

    /** @param {(game: Wire.Game) => Promise<Wire.Game>} command Such as an undo. */
    send(command) {
      return submit(async () => {
        game = await command(game);
        presenter.jump(game, await api.gameLog({ gameId: game.id }));
      });
    },

    /** @param {Wire.Change} change */
    follow({ gameId, revision }) {
      if (gameId && gameId !== game.id) return;
      heard = Math.max(heard, revision ?? Infinity);
      if (isInTheAir && heard > game.revision + 1 && heard !== Infinity) moves.hurry();
      mayHaveNewDice ||= revision === game.revision && !moves.isBusy();
      if (heard > game.revision || mayHaveNewDice) moves.refresh();
    },
  };
}
