// Bringing the evening to a close: a last round, sharing out what is left, or stopping at once.

import { api } from '../../core/commands.js';
import { h, redraw } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { at } from '../../core/moves.js';
import { button } from '../../widgets/controls.js';
import { openDialog } from '../../widgets/dialog.js';
import { total } from '../results/index.js';
import { loadHostDialogs } from './host.js';
import { createLiveGame } from './live-game.js';
import { openShareOut } from './share-out.js';

/** @type {(heading: string, text: string, ...controls: (HTMLElement | false)[]) => HTMLElement} */
const section = (heading, text, ...controls) =>
  h('section', {}, h('h3', {}, heading), h('p', 'fine', text), h('div', 'actions', controls));

/**
 * @param {Wire.Game} first
 * @param {import('./live-game.js').Send} send
 */
export async function openWrapUp(first, send) {
  const body = h('div', { class: 'dialog-scroll', tabindex: 0, autofocus: true });
  const live = createLiveGame(first, { read: async () => {}, draw, send });
  const close = () => dialog.close();

  /** @param {Wire.Game} game */
  function draw(game) {
    const shareOut = () => openShareOut(game, send).then(close);
    const stop = () => live.run((shown) => api.stopGame(at(shown))).then(close);
    redraw(
      body,
      game.canCallLastRound && (game.phase === 'prizes' ? lastRound(game) : decidingRound(game)),
      game.canShareOut &&
        section(
          t('share-out'),
          t('wrap-up-share-text', { count: total(game.pool) }),
          button(t('wrap-up-share'), shareOut, { id: 'share-out' }),
        ),
      section(
        t('wrap-up-stop'),
        t('wrap-up-stop-text'),
        button(t('wrap-up-stop-now'), stop, { id: 'stop-now', class: 'button primary' }),
      ),
    );
  }

  /** @param {Wire.Game} game */
  function decidingRound({ round, contestRounds }) {
    const isCalled = contestRounds && contestRounds.last === contestRounds.round + 1;
    const call = () => live.act({ action: 'last-round', round: round + 1 }).then(close);
    return section(
      t('board-last-round'),
      t('wrap-up-decide-text'),
      button(t('wrap-up-decide'), call, { id: 'decide', disabled: isCalled }),
    );
  }

  /** @param {Wire.Game} game */
  function lastRound({ round, lastRound: last, canCarryOn }) {
    /** @param {number} wanted */
    const endAfter = (wanted) => live.act({ action: 'last-round', round: wanted });
    /** @type {(id: string, wanted: number) => HTMLElement} */
    const call = (id, wanted) =>
      button(t(`wrap-up-${id}`), () => endAfter(wanted).then(close), { id, disabled: wanted === last });
    /** @type {(id: string, wanted: number) => HTMLElement} */
    const move = (id, wanted) => button(t(`wrap-up-${id}`), () => endAfter(wanted), { id, disabled: wanted < round });
    const lift = () => live.act({ action: 'carry-on' }).then(close);
    const node = section(
      t('board-last-round'),
      last === null ? t('wrap-up-round', { round }) : t('wrap-up-round-of', { round, last }),
      call('this-round', round),
      call('one-more-round', round + 1),
    );
    if (last === null) return node;
    const lifting = canCarryOn && button(t('wrap-up-call-off'), lift, { id: 'call-off' });
    node.append(h('div', 'actions', move('sooner', last - 1), move('later', last + 1), lifting));
    return node;
  }

  await loadHostDialogs();
  await live.refresh();
  const dialog = openDialog({ title: t('wrap-up'), className: 'wrap-up' }, body);
  live.followWhileOpen(dialog);
}
