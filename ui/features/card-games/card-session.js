// A card game's moves, and the view that they keep up to date.

import { api } from '../../core/commands.js';
import { setShowingGame } from '../../core/fullscreen.js';
import { at, createMoveQueue } from '../../core/moves.js';

/** @param {Wire.CardGame} game A score sheet counts as finished between hands. */
const isInPlay = (game) => !game.finished || game.kind === 'doudizhu';

/** Enter presses a control that has the focus, and only otherwise confirms. */
export function isOnControl() {
  return Boolean(document.activeElement?.matches('button, a'));
}

/**
 * @template {{ game: Wire.CardGame }} View
 * @template Action
 * @param {View} first
 * @param {object} backend
 * @param {(args: { gameId: string }) => Promise<View>} backend.load
 * @param {(position: Wire.GameAt, action: Action) => Promise<View>} backend.act
 * @param {(view: View, before: View) => void} show
 */
export function createCardSession(first, { load, act }, show) {
  let view = first;
  let isOpen = true;
  const moves = createMoveQueue({ catchUp: () => adopt(load({ gameId: first.game.id })) });

  /** @param {Promise<View>} answer */
  async function adopt(answer) {
    const before = view;
    view = await answer;
    if (isOpen && JSON.stringify(view) !== JSON.stringify(before)) show(view, before);
    if (isOpen && isInPlay(view.game) !== isInPlay(before.game)) setShowingGame(isInPlay(view.game));
  }

  /** @param {Action} action It counts only in the position that is showing. */
  function send(action) {
    const { game } = view;
    return moves.submit(() => adopt(act(at(game), action)));
  }

  return {
    view: () => view,
    send,

    /** @param {Action} action It follows whatever is still on its way, as an undo should. */
    sendNext: (action) => moves.submit(() => adopt(act(at(view.game), action))),

    /** @param {(view: View) => Action | null} choose It is asked once whatever is on its way is through. */
    sendLast: (choose) =>
      moves.submit(() => {
        const action = choose(view);
        return action ? adopt(act(at(view.game), action)) : undefined;
      }),

    /** @param {Action} action A timer's, which a player may just have beaten. */
    sendUnlessOvertaken: (action) =>
      send(action).catch((error) => (error?.code === 'stale-revision' ? undefined : Promise.reject(error))),

    /** @param {Wire.Change} change */
    follow({ gameId }) {
      if (!gameId || gameId === first.game.id) moves.refresh();
    },

    start: () => Promise.all([api.markCardGameShown({ gameId: first.game.id }), setShowingGame(isInPlay(view.game))]),

    close() {
      isOpen = false;
      setShowingGame(false);
    },
  };
}
