// The table screen: wires the session to the stage and the scoreboard.

import { api } from '../../core/api.js';
import { confirmFirst } from '../../core/dialog.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { announce, clearNotice, showError, showNotice } from '../../core/notice.js';
import { go } from '../../core/router.js';
import { button, keyCap, link, toolButton } from '../../parts/controls.js';
import { icon } from '../../parts/icons.js';
import { scene } from '../../parts/pieces.js';
import { openRulesCard } from '../../parts/rules-card.js';
import { settingsButton } from '../../parts/top-bar.js';
import { awardText, gameTitle, playerName, throwName } from '../../parts/words.js';
import { createLog } from './log.js';
import { createRealDice } from './real-dice.js';
import { createScoreboard } from './scoreboard.js';
import { createSession } from './session.js';
import { createStage } from './stage.js';

/** How long the last throw stays up before the settlement. */
const LAST_LOOK_MS = 1800;

/**
 * @param {string} gameId
 * @returns {Promise<import('../../core/router.js').Screen | string>}
 */
export async function open(gameId) {
  const [first, firstLog] = await Promise.all([api.game(gameId), api.gameLog(gameId)]);
  if (first.status !== 'playing' || first.inBin) return `game/${gameId}`;

  const stage = createStage(press);
  const board = createScoreboard();
  const log = createLog();
  const session = createSession(first, { play, jump, idle });
  const realDice = createRealDice(session.throwReal);
  const undoButton = toolButton('undo', t('undo'), undo, { id: 'undo' });
  let ending = 0;
  let isOpen = true;

  /** @type {import('./session.js').Presenter['play']} */
  async function play({ game, outcome }, skip) {
    clearNotice();
    node.setAttribute('aria-busy', 'true');
    await stage.play(game, outcome, skip);
    log.add(game, outcome);
    show(game);
    const next = game.turn === null ? t('table-over') : t('table-turn', { name: playerName(game, game.turn) });
    announce([outcome.dice?.join(' '), throwName(outcome), awardText(game, outcome), next].filter(Boolean).join('. '));
  }

  /** @type {import('./session.js').Presenter['jump']} */
  function jump(game, entries) {
    stage.rest(game, entries.filter((entry) => entry.entry === 'throw').pop());
    log.replace(game, entries);
    show(game);
  }

  /** @param {Wire.Game} game */
  function show(game) {
    board.show(game);
    stage.showTurn(game);
    undoButton.disabled = !game.canUndo;
  }

  function idle() {
    clearTimeout(ending);
    node.removeAttribute('aria-busy');
    const { status } = session.game();
    if (isOpen && status !== 'playing') ending = setTimeout(settle, status === 'stopped' ? 0 : LAST_LOOK_MS);
  }

  function settle() {
    if (session.game().status !== 'playing') go(`game/${gameId}/just-ended`);
  }

  function press() {
    // People who type "4 4 4 4 1 1" do not mean the spaces as throws.
    if (realDice.isStarted()) return;
    if (session.game().status !== 'playing' && !session.isBusy()) settle();
    else session.throwVirtual();
  }

  function undo() {
    if (realDice.isStarted()) return realDice.clear();
    session.send(async (game) => {
      const earlier = await api.undo(game);
      showNotice(t('table-undone', { name: playerName(earlier, earlier.turn ?? 0) }));
      return earlier;
    });
  }

  async function stop() {
    const words = { title: t('table-stop-title'), text: t('table-stop-text'), action: t('table-stop') };
    if (await confirmFirst(words)) session.send(api.stopGame);
  }

  const showRules = () => openRulesCard(session.game());
  const bar = h(
    'header',
    'top-bar',
    link('setup', [icon('back'), t('nav-home')], 'button quiet'),
    h('h1', 'clip', gameTitle(first)),
    undoButton,
    toolButton('book', t('rules'), showRules, { id: 'rules' }),
    toolButton('stop', t('table-stop'), stop, { id: 'stop' }),
    settingsButton(),
  );
  const throwButton = button([t('table-throw'), keyCap(t('key-space'))], press, {
    id: 'throw',
    class: 'button primary large',
  });
  const main = h(
    'main',
    {},
    h('div', 'table-left', board.crown, board.pool, log.node),
    h('div', 'table-middle', stage.node, h('div', 'table-controls', throwButton, realDice.node)),
    board.players,
  );

  const node = h('div', 'screen table', scene(), h('div', 'tablecloth'), bar, main);

  jump(first, firstLog);
  return {
    node,
    keys: [
      { keys: ['Space'], run: press, help: t('table-key-throw') },
      ...realDice.keys,
      { keys: ['Mod+z'], run: undo, help: t('undo') },
      { keys: ['r'], run: showRules, help: t('rules-title') },
    ],
    shown: () => api.markShown(gameId).catch(showError),
    changed: session.follow,
    closed() {
      isOpen = false;
      clearTimeout(ending);
      session.close();
    },
  };
}
