// What the tables of the two card games share: their frame, and sending moves one at a time.

import { api } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { setShowingGame } from '../../core/fullscreen.js';
import { t } from '../../core/i18n.js';
import { clearNotice, showNotice } from '../../core/notice.js';
import { createQueue } from '../../core/queue.js';
import { go, reopen } from '../../core/router.js';
import { button, iconButton } from '../../widgets/controls.js';
import { scene } from '../../widgets/pieces.js';
import { inviteButton } from '../invite/index.js';
import { sideTableBar } from '../shell/index.js';

/**
 * @param {Wire.CardGame} game
 * @param {import('../../core/dom.js').Children} tools
 * @param {...HTMLElement} content
 */
export function cardTable({ id, kind }, tools, ...content) {
  async function remove() {
    await api.setCardGameBinned(id, true);
    await go('shelf');
    const restore = () => api.setCardGameBinned(id, false).then(clearNotice).then(reopen);
    showNotice(t('card-game-deleted'), { action: button(t('restore'), restore) });
  }

  /** @param {MouseEvent} event A clicked button takes no focus, so Enter keeps its meaning. */
  const onmousedown = (event) =>
    event.target instanceof Element && event.target.closest('button') && event.preventDefault();
  const bar = sideTableBar(
    t(`card-game-${kind}`),
    tools,
    inviteButton({ kind, id }),
    iconButton('bin', t('delete'), remove, { id: 'delete' }),
  );
  return h(
    'div',
    { class: `screen card-table ${kind}`, onmousedown },
    scene(),
    h('div', 'tablecloth'),
    bar,
    ...content,
  );
}

/** Enter presses a control that has the focus, and only otherwise confirms. */
export function isOnControl() {
  return Boolean(document.activeElement?.matches('button, a'));
}

/**
 * @template {{ game: Wire.CardGame }} View
 * @template Action
 * @param {View} first
 * @param {{ load: (id: string) => Promise<View>, act: (game: Wire.CardGame, action: Action) => Promise<View> }} backend
 * @param {(view: View, before: View) => void} show
 */
export function createCardSession(first, { load, act }, show) {
  let view = first;
  const inOrder = createQueue();
  let [isOpen, willLoad] = [true, false];

  /** @param {() => Promise<View>} work */
  function enqueue(work) {
    return inOrder(async () => {
      const before = view;
      view = await work();
      if (isOpen && JSON.stringify(view) !== JSON.stringify(before)) show(view, before);
    });
  }

  /** @param {Action} action It counts only in the position that is showing. */
  function send(action) {
    const { game } = view;
    return enqueue(() => act(game, action));
  }

  return {
    view: () => view,
    send,

    /** @param {Action} action It follows whatever is still on its way, as an undo should. */
    sendNext: (action) => enqueue(() => act(view.game, action)),

    /** @param {Action} action A timer's, which a player may just have beaten. */
    sendUnlessOvertaken: (action) =>
      send(action).catch((error) => (error?.code === 'stale-revision' ? undefined : Promise.reject(error))),

    /** @param {Wire.Change} change */
    follow({ gameId }) {
      if (willLoad || (gameId && gameId !== first.game.id)) return;
      willLoad = true;
      enqueue(() => {
        willLoad = false;
        return load(first.game.id);
      });
    },

    start: () => Promise.all([api.markCardGameShown(first.game.id), setShowingGame(true)]),

    close() {
      isOpen = false;
      setShowingGame(false);
    },
  };
}
