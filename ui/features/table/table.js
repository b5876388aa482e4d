// The table screen: wires the session to the stage and the scoreboard.

import { REPEATS } from '../../core/action.js';
import { api } from '../../core/commands.js';
import { art, h } from '../../core/dom.js';
import { setShowingGame } from '../../core/fullscreen.js';
import { t } from '../../core/i18n.js';
import { at } from '../../core/moves.js';
import { announce, clearNotice, noticePlace, showError, showNotice } from '../../core/notice.js';
import { go } from '../../core/router.js';
import { button, keyCap, link, toolButton } from '../../widgets/controls.js';
import { confirmFirst } from '../../widgets/dialog.js';
import { icon } from '../../widgets/icons.js';
import { shortName } from '../../widgets/names.js';
import { scene } from '../../widgets/pieces.js';
import { wake } from '../../widgets/sound/speaker.js';
import { inviteButton } from '../invite/index.js';
import { awardText, changesCrown, gameTitle, throwName } from '../results/index.js';
import { settingsButton } from '../shell/index.js';
import { openRulesCard } from '../terms/index.js';
import { createAutoPlay } from './auto-play.js';
import { celebrate } from './ceremony.js';
import { openHostDialog } from './host.js';
import { createLiveOdds } from './live-odds.js';
import { createLog } from './log.js';
import { createRealDice } from './real-dice.js';
import { createScoreboard } from './scoreboard.js';
import { createSession } from './session.js';
import { createStage, turnText } from './stage.js';

/** How long the last throw stays up before the settlement. */
const LAST_LOOK_MS = 1800;
const SETTLE_IN_MS = 300;
const ROOM_FOR_RABBIT = 6;

/**
 * @param {string} gameId
 * @returns {Promise<import('../../core/router.js').Screen | string>}
 */
export async function open(gameId) {
  const [first, firstLog] = await Promise.all([api.game({ gameId }), api.gameLog({ gameId })]);
  if (first.status !== 'playing' || first.inBin) return `game/${gameId}`;

  const stage = await createStage(press, t('table-first-hint'));
  const odds = createLiveOdds();
  const board = createScoreboard(first, odds);
  const log = createLog();
  const session = createSession(first, { play, jump, idle });
  const realDice = createRealDice(session.throwReal);
  const auto = createAutoPlay(session, () => board.show(shown, auto.seats));
  const undoButton = toolButton('undo', t('undo'), undo, { id: 'undo', ...REPEATS });
  /** Behind the session's game while a throw is in the air. */
  let shown = first;
  let ending = 0;
  let isOpen = true;

  /** @type {import('./session.js').Presenter['play']} */
  async function play({ game, outcome }, skip) {
    clearNotice();
    node.setAttribute('aria-busy', 'true');
    await stage.play(game, outcome, skip);
    announce(
      [outcome.dice?.join(' '), throwName(game, outcome), awardText(game, outcome), turnText(game)]
        .filter(Boolean)
        .join('. '),
    );
    node.classList.toggle('crowning', outcome.tier === 'zhuangyuan');
    await celebrate(outcome, { bowl: stage.bowl, crown: board.crown, tier: board.tierRow, seat: board.seatRow }, skip);
    node.classList.remove('crowning');
    log.add(game, outcome);
    show(game);
    if (changesCrown(outcome)) auto.pause();
  }

  /** @type {import('./session.js').Presenter['jump']} */
  function jump(game, entries) {
    stage.rest(game, entries.filter((entry) => entry.entry === 'throw').pop());
    log.replace(game, entries);
    show(game);
  }

  /** @param {Wire.Game} game */
  function show(game) {
    shown = game;
    node.classList.toggle('crowded', game.players.length > ROOM_FOR_RABBIT);
    board.show(game, auto.seats);
    stage.showTurn(game);
    odds.show(game);
    realDice.show(game);
    undoButton.disabled = !game.canUndo;
  }

  function idle() {
    clearTimeout(ending);
    node.removeAttribute('aria-busy');
    if (isOpen) auto.proceed();
    const { status } = session.game();
    if (isOpen && status !== 'playing') ending = setTimeout(settle, status === 'stopped' ? 0 : LAST_LOOK_MS);
  }

  function settle() {
    if (session.game().status !== 'playing') go(`game/${gameId}/just-ended`);
  }

  function press() {
    // People who type "4 4 4 4 1 1" do not mean the spaces as throws.
    if (realDice.isStarted()) return;
    if (!session.isBusy()) auto.resume();
    if (session.game().status !== 'playing' && !session.isBusy()) settle();
    else session.throwVirtual();
  }

  function undo() {
    if (realDice.isStarted()) return realDice.clear();
    auto.pause();
    return session.send(async (game) => {
      const earlier = await api.undo(at(game));
      showNotice(t('table-undone', { name: shortName(earlier, earlier.turn ?? 0) }));
      return earlier;
    });
  }

  async function stop() {
    const words = { title: t('table-stop-title'), text: t('table-stop-text'), action: t('table-stop') };
    if (await confirmFirst(words)) await session.send((game) => api.stopGame(at(game)));
  }

  const correct = () =>
    openHostDialog(session.game(), (action) => session.send((game) => api.hostAction({ ...at(game), ...action })));
  const showRules = () => openRulesCard(session.game());
  const bar = h(
    'header',
    'top-bar',
    link(
      first.banquet ? `banquet/${first.banquet.id}` : 'setup',
      [icon('back'), first.banquet ? t('nav-banquets') : t('nav-home')],
      { id: 'back', class: 'button quiet' },
    ),
    h('h1', 'clip', gameTitle(first)),
    auto.control,
    undoButton,
    toolButton('book', t('rules'), showRules, { id: 'rules' }),
    inviteButton({ kind: 'bobing', id: gameId }),
    toolButton('people', t('host'), correct, { id: 'host' }),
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
    h('div', 'table-left', board.crown, board.pool, log.node, noticePlace()),
    h('div', 'table-middle', stage.node, h('div', 'table-controls', throwButton, realDice.node)),
    board.players,
  );

  const node = h('div', 'screen table', scene(), h('div', 'tablecloth'), art('rabbit'), bar, main);

  jump(first, firstLog);
  return {
    node,
    keys: [
      { keys: ['Space'], run: press, help: t('table-key-throw') },
      ...realDice.keys,
      { keys: ['Mod+z'], run: undo, repeats: true, help: t('undo') },
      { keys: ['a'], run: auto.toggleEveryone, help: t('table-key-auto') },
      { keys: ['h'], run: correct, help: t('host') },
      { keys: ['r'], run: showRules, help: t('rules-title') },
    ],
    shown() {
      // Opening the audio device can stall the page, which is better now than in the first throw.
      setTimeout(wake, SETTLE_IN_MS);
      auto.proceed();
      Promise.all([api.markShown({ gameId }), setShowingGame(true)]).catch(showError);
    },
    changed: session.follow,
    closed() {
      isOpen = false;
      clearTimeout(ending);
      auto.pause();
      session.close();
      setShowingGame(false);
    },
  };
}
