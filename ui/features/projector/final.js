// One contest of the final, throw by throw.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { loadMessages, t } from '../../core/i18n.js';
import { playerName } from '../../widgets/names.js';
import { diceRow } from '../../widgets/pieces.js';
import { createSession, createStage } from '../table/index.js';

/**
 * @param {string} gameId
 * @param {() => unknown} onIdle
 */
export async function watchFinal(gameId, onIdle) {
  const [first, log, stage] = await Promise.all([
    api.game({ gameId }),
    api.gameLog({ gameId }),
    createStage(() => {}),
    loadMessages('table'),
    loadMessages('scoreboard'),
  ]);
  const holder = h('div', 'projector-holder panel');

  /** @param {Wire.Game} game */
  function show(game) {
    const crown = game.zhuangyuan;
    stage.showTurn(game);
    fill(
      holder,
      h('span', 'label', t('tier-zhuangyuan')),
      h('strong', 'clip', crown ? playerName(game, crown.seat) : t('title-vacant')),
      crown?.dice && diceRow(crown.dice),
    );
  }

  /** @type {import('../table/index.js').Presenter} */
  const presenter = {
    play: ({ game, outcome }, skip) => stage.play(game, outcome, skip).then(() => show(game)),
    jump(game, entries) {
      stage.rest(game, entries.filter((entry) => entry.entry === 'throw').pop());
      show(game);
    },
    idle: onIdle,
  };
  const session = createSession(first, presenter);
  presenter.jump(first, log);
  return {
    gameId,
    node: h('div', 'projector-final', h('div', 'tablecloth'), stage.node, holder),
    follow: session.follow,
    isBusy: session.isBusy,
  };
}
