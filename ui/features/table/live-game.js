// A game as one of the host's dialogs shows it: kept up to date while the dialog is open, whoever moves.

import { api } from '../../core/commands.js';
import { at } from '../../core/moves.js';
import { listen } from '../../core/transport.js';

/** @typedef {(command: () => Promise<Wire.Game>) => Promise<unknown>} Send Puts a move in a table's queue. */

/**
 * @template Details
 * @param {Wire.Game} game
 * @param {object} view
 * @param {(gameId: string) => Promise<Details>} view.read What it needs besides the game.
 * @param {(game: Wire.Game, details: Details) => void} view.draw
 * @param {Send} [view.send] Away from the table there is no queue.
 */
export function createLiveGame(game, { read, draw, send = (command) => command() }) {
  let latestRead = 0;

  async function refresh() {
    const own = ++latestRead;
    const [now, details] = await Promise.all([api.game({ gameId: game.id }), read(game.id)]);
    if (own !== latestRead) return;
    game = now;
    draw(game, details);
  }

  /** @param {(game: Wire.Game) => Promise<Wire.Game>} command It is meant for the position that is showing. */
  async function run(command) {
    await send(async () => (game = await command(game)));
    await refresh();
  }

  return {
    game: () => game,
    refresh,
    run,
    /** @param {Wire.HostAction} action Whoever comes back to a full table makes it a big one. */
    act: (action) => run((shown) => api.hostAction({ ...at(shown), ...action, bigTable: true })),

    /** @param {HTMLDialogElement} dialog */
    followWhileOpen(dialog) {
      const listening = listen('changed', ({ gameId }) => (gameId ?? game.id) === game.id && refresh());
      dialog.addEventListener('close', () => listening.then((stop) => stop()));
      // Auto or a phone may have thrown since the game was read, while nothing was listening.
      listening.then(async () => {
        if ((await api.game({ gameId: game.id })).revision > game.revision) await refresh();
      });
    },
  };
}

/** @typedef {ReturnType<typeof createLiveGame>} LiveGame */
