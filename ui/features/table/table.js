// The table screen: wires the session to the stage and the scoreboard.

import { REPEATS } from '../../core/action.js';
import { api } from '../../core/commands.js';
import { art, h } from '../../core/dom.js';
import { setShowingGame } from '../../core/fullscreen.js';
import { loadMessages, t } from '../../core/i18n.js';
import { at } from '../../core/moves.js';
import { announce, clearNews, noticePlace, showError, showNotice } from '../../core/notice.js';
import { isTouch } from '../../core/pointer.js';
import { go } from '../../core/router.js';
import { isInBrowser } from '../../core/transport.js';
import { link, toolButton } from '../../widgets/controls.js';
import { icon } from '../../widgets/icons.js';
import { shortName } from '../../widgets/names.js';
import { scene } from '../../widgets/pieces.js';
import { wake } from '../../widgets/sound/speaker.js';
import { inviteButton } from '../invite/index.js';
import {
  asideTexts,
  awardText,
  banquetPlace,
  changesCrown,
  decidesContest,
  gameTitle,
  throwName,
} from '../results/index.js';
import { settingsButton } from '../shell/index.js';
import { openRulesCard } from '../terms/index.js';
import { createAutoPlay } from './auto-play.js';
import { celebrate } from './ceremony.js';
import { createControls } from './controls.js';
import { diceKind, isRealTurn } from './dice-kind.js';
import { scoresButton, showWhoseTurn } from './handheld/handheld.js';
import { createHostTools } from './host-tools.js';
import { createLiveOdds } from './live-odds.js';
import { createLog } from './log.js';
import { createPadKeys, keyWhile } from './pad-keys.js';
import { createScoreboard } from './scoreboard.js';
import { createSession } from './session.js';
import { createStage, customsText, turnText } from './stage.js';
import { undoneText } from './undone.js';

/** How long the last throw stays up before the settlement. */
const LAST_LOOK_MS = 1800;
const SETTLE_IN_MS = 300;
const ROOM_FOR_RABBIT = 6;

/** @param {Wire.Game} game */
function firstHint(game) {
  if (!isRealTurn(game)) return isTouch() ? t('table-first-hint-touch') : t('table-first-hint');
  return game.needsFaces ? t('table-first-hint-faces') : t('table-first-hint-real');
}

/**
 * @param {string} gameId
 * @returns {Promise<import('../../core/router.js').Screen | string>}
 */
export async function open(gameId) {
  const [first, firstLog] = await Promise.all([
    api.game({ gameId }),
    api.gameLog({ gameId }),
    loadMessages('host'),
    loadMessages('scoreboard'),
  ]);
  if (first.status !== 'playing' || first.inBin || (isInBrowser && first.banquet)) return `game/${gameId}`;

  const stage = await createStage(press, firstHint);
  const odds = createLiveOdds();
  const board = createScoreboard(first, odds, { onSeat: (seat) => tools.openFor(seat) });
  const log = createLog();
  const session = createSession(first, { play, jump, idle });
  const tools = createHostTools(session);
  const controls = createControls(session, press);
  const { pad } = controls;
  const padKeys = createPadKeys(pad);
  const auto = createAutoPlay(session, () => board.show(shown, auto.seats()));
  const undoButton = toolButton('undo', t('undo'), undo, { id: 'undo', ...REPEATS });
  /** Behind the session's game while a throw is in the air. */
  let shown = first;
  let ending = 0;
  let isOpen = true;

  /** @type {import('./session.js').Presenter['play']} */
  async function play({ game, outcome, blanks }, skip) {
    clearNews();
    node.setAttribute('aria-busy', 'true');
    await stage.play(game, outcome, skip);
    announce(
      [
        outcome.dice?.join(' '),
        throwName(game, outcome),
        awardText(game, outcome),
        ...asideTexts(game, outcome),
        turnText(game),
      ]
        .filter(Boolean)
        .join('. '),
    );
    node.classList.toggle('crowning', outcome.tier === 'zhuangyuan' || decidesContest(game, outcome));
    await celebrate(
      game,
      outcome,
      { bowl: stage.bowl, crown: board.crown, tier: board.tierRow, seat: board.seatRow },
      skip,
    );
    node.classList.remove('crowning');
    for (const thrown of [...blanks, outcome]) log.add(game, thrown);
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
    node.classList.toggle('real', diceKind(game) !== 'virtual');
    board.show(game, auto.seats());
    stage.showTurn(game);
    odds.show(game);
    controls.show(game);
    undoButton.disabled = !game.canUndo;
    showWhoseTurn();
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
    if (pad.faces.count() > 0) return;
    if (session.game().status !== 'playing' && !session.isBusy()) return settle();
    if (!session.isBusy()) auto.resume();
    session.throwVirtual();
  }

  function pressSpace() {
    if (padKeys.takesSpace()) return;
    const game = session.game();
    if (session.isBusy() || game.status !== 'playing') press();
    // It may be the turn of someone who throws for themselves.
    else if (auto.isPaused()) auto.resume();
    else if (isRealTurn(game))
      showNotice(
        t(game.needsFaces ? 'table-real-turn-faces' : 'table-real-turn', { name: shortName(game, game.turn ?? 0) }),
      );
    else press();
  }

  function undo() {
    padKeys.endTyping();
    if (pad.isStarted()) return pad.clear();
    auto.pause();
    return session.send(async (game) => {
      const step = await api.lastStep({ gameId });
      const earlier = await api.undo(at(game));
      showNotice(undoneText(game, step));
      return earlier;
    });
  }

  const showRules = () => openRulesCard(session.game());
  const bar = h(
    'header',
    'top-bar',
    link(
      first.banquet ? banquetPlace(first.banquet) : 'setup',
      [icon('back'), first.banquet ? t('nav-banquets') : t('nav-home')],
      { id: 'back', class: 'button quiet' },
    ),
    h('h1', 'clip', gameTitle(first)),
    auto.control,
    undoButton,
    toolButton('book', t('rules'), showRules, { id: 'rules' }),
    inviteButton({ kind: 'bobing', id: gameId }),
    tools.buttons,
    settingsButton(),
  );
  const main = h(
    'main',
    {},
    h('div', 'table-left', board.crown, board.pool, log.node, noticePlace()),
    h('div', 'table-middle', stage.node, controls.node),
    board.players,
    scoresButton([board.crown, board.pool, board.players, log.node]),
  );

  const node = h('div', 'screen table', scene(), h('div', 'tablecloth'), art('rabbit'), bar, main);

  jump(first, firstLog);
  return {
    node,
    keys: [
      { keys: ['Space'], run: pressSpace, help: t('table-key-throw') },
      ...padKeys.keys,
      { keys: ['Mod+z'], run: undo, repeats: true, help: t('undo') },
      { keys: ['a'], run: auto.toggleEveryone, help: t('table-key-auto') },
      { keys: ['d'], run: controls.chooseDice, help: t('dice-title') },
      ...tools.keys,
      // With real dice, R is a prize.
      keyWhile(
        'r',
        () => pad.kind() === 'virtual',
        showRules,
        () => t('rules-title'),
      ),
    ],
    shown() {
      // Opening the audio device can stall the page, which is better now than in the first throw.
      setTimeout(wake, SETTLE_IN_MS);
      auto.proceed();
      showWhoseTurn();
      // Before the first throw they stand on the stage.
      if (first.customs.length > 0) (first.rolls > 0 ? showNotice : announce)(customsText(first));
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
