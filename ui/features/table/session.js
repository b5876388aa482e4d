// Sends a table's moves one at a time, and hands each result to the screen in order.

import { api } from '../../core/api.js';
import { reportTrouble } from '../../core/router.js';

/**
 * @typedef {object} Presenter
 * @property {(rolled: Wire.Rolled, skip: AbortSignal) => Promise<void>} play Animates one throw.
 * @property {(game: Wire.Game, log: Wire.LogEntry[]) => void} jump Shows a position at once.
 * @property {() => void} idle Nothing more is waiting.
 */

/**
 * @param {Wire.Game} game
 * @param {Presenter} presenter
 */
export function createSession(game, presenter) {
  /** @type {((skip: AbortSignal) => Promise<void>)[]} */
  let waiting = [];
  /** @type {AbortController | null} */
  let running = null;
  /** The latest revision that the feed has told of; Infinity when it could not say. */
  let heard = 0;

  /** @param {(typeof waiting)[number]} move */
  function submit(move) {
    waiting.push(move);
    if (running) running.abort();
    else drain();
  }

  async function drain() {
    for (;;) {
      const move = waiting.shift() ?? (heard > game.revision ? catchUp : null);
      if (!move) break;
      running = new AbortController();
      if (waiting.length > 0) running.abort();
      try {
        await move(running.signal);
      } catch (error) {
        // Throws typed ahead of a refused one would go to the wrong people.
        waiting = [];
        heard = move === catchUp ? 0 : Infinity;
        reportTrouble(error);
      }
    }
    running = null;
    presenter.idle();
  }

  /**
   * Follows what another program did.
   * @param {AbortSignal} skip
   */
  async function catchUp(skip) {
    heard = 0;
    const [before, now] = [game, await api.game(game.id)];
    if (now.revision === before.revision) return;
    const log = await api.gameLog(game.id);
    game = now;
    const last = log[log.length - 1];
    const oneThrowOn = now.revision === before.revision + 1 && now.rolls === before.rolls + 1;
    if (oneThrowOn && last.entry === 'throw' && last.number === now.rolls)
      await presenter.play({ game, outcome: last }, skip);
    else presenter.jump(game, log);
  }

  /** @param {Wire.RealThrow} [dice] */
  function roll(dice) {
    submit(async (skip) => {
      const rolled = await api.roll(game, dice);
      game = rolled.game;
      await presenter.play(rolled, skip);
    });
  }

  return {
    game: () => game,
    isBusy: () => running !== null,

    /** A press during a throw only skips to its end. */
    throwVirtual() {
      if (running) running.abort();
      else if (game.status === 'playing') roll();
    },

    /** @type {(dice: Wire.RealThrow) => void} */
    throwReal: roll,

    /** @param {(game: Wire.Game) => Promise<Wire.Game>} command Such as an undo. */
    send(command) {
      submit(async () => {
        game = await command(game);
        presenter.jump(game, await api.gameLog(game.id));
      });
    },

    /** @param {Wire.Change} change */
    follow({ gameId, revision }) {
      if (gameId && gameId !== game.id) return;
      heard = Math.max(heard, revision ?? Infinity);
      if (running && heard > game.revision + 1 && heard !== Infinity) running.abort();
      if (!running && heard > game.revision) drain();
    },

    close() {
      waiting = [];
      running?.abort();
    },
  };
}
