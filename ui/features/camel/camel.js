// A Camel Up board that follows the real one, with its odds always up to date.

import { REPEATS } from '../../core/action.js';
import { api } from '../../core/commands.js';
import { h, redraw } from '../../core/dom.js';
import { setShowingGame } from '../../core/fullscreen.js';
import { t } from '../../core/i18n.js';
import { createMoveQueue } from '../../core/moves.js';
import { clearNews, noticePlace } from '../../core/notice.js';
import { isAnimated } from '../../core/pace.js';
import { throttled } from '../../core/throttle.js';
import { isInBrowser } from '../../core/transport.js';
import { button, toolButton } from '../../widgets/controls.js';
import { openDialog } from '../../widgets/dialog.js';
import { sideTableBar } from '../shell/index.js';
import { createChances } from './chances.js';
import { drillDown } from './drill-down.js';
import { createPyramid } from './pyramid.js';
import { createTrack } from './track.js';
import { worthPanel } from './worth.js';

const FRAME_MS = 850;
const LAST_FRAME_MS = 2400;
/** Longer than a hand takes from one change to the next. */
const LULL_MS = 900;

/** @returns {Promise<import('../../core/router.js').Screen>} */
export async function open() {
  let [board, odds] = await Promise.all([api.camelBoard(), api.camelOdds()]);
  /** @type {{ camel: Wire.Camel, place: number } | null} The chance that is opened up. */
  let opened = null;
  const moves = createMoveQueue({ catchUp });
  let [playback, lull] = [0, 0];

  const [track, pyramid] = [createTrack(send), createPyramid(enter)];
  const chances = createChances(
    odds.racers.map(({ camel }) => camel),
    explain,
  );
  const side = h('section', 'camel-side panel');
  const undoButton = toolButton('undo', t('undo'), undo, { id: 'undo', ...REPEATS });
  const nextLeg = () => send({ step: 'next-leg' });
  const nextButton = toolButton('forward', t('camel-next-leg'), nextLeg, { id: 'next-leg' });

  /**
   * Works something out for the latest board, and shows it unless the board has changed meanwhile.
   * @type {<T>(node: Element, ask: () => Promise<T>, show: (answer: T) => unknown) => () => Promise<void>}
   */
  const follower = (node, ask, show) =>
    throttled(async () => {
      const asked = board;
      node.setAttribute('aria-busy', 'true');
      const answer = await ask();
      if (asked !== board) return;
      await show(answer);
      node.removeAttribute('aria-busy');
    }, 0);
  const followOdds = follower(side, api.camelOdds, showOdds);
  const followRace = follower(chances.node, api.camelRace, chances.showRace);

  /** A browser's engine does one thing at a time, so there the long simulation waits until the board is left alone. */
  function requestRace() {
    if (!isInBrowser) return void followRace();
    clearTimeout(lull);
    chances.node.setAttribute('aria-busy', 'true');
    lull = setTimeout(() => (moves.isBusy() || track.isDragged() ? requestRace() : followRace()), LULL_MS);
  }

  /** @param {() => Promise<Wire.CamelBoard>} command */
  function change(command) {
    return moves.submit(async () => adopt(await command()));
  }

  /** Another program may move the board too. */
  async function catchUp() {
    const now = await api.camelBoard();
    if (JSON.stringify(now) !== JSON.stringify(board)) adopt(now);
  }

  /** @param {Wire.CamelBoard} now */
  function adopt(now) {
    board = now;
    clearNews();
    showBoard();
    for (const stale of [side, chances.node]) stale.setAttribute('aria-busy', 'true');
    followOdds().then(requestRace);
  }

  /** @param {Wire.CamelStep | (() => Wire.CamelStep)} step A function is asked once the earlier steps are through. */
  function send(step) {
    return change(() => api.camelStep(typeof step === 'function' ? step() : step));
  }

  /** @type {typeof send} A camel that was picked up and forgotten must not go to the next space that is tapped. */
  function enter(step) {
    track.letGo();
    return send(step);
  }

  function undo() {
    return change(api.camelUndo);
  }

  function showBoard() {
    stopPlayback();
    track.show(board);
    pyramid.show(board);
    undoButton.disabled = !board.canUndo;
    nextButton.disabled = board.raceOver;
    nextButton.className = board.legOver && !board.raceOver ? 'button primary' : 'button quiet';
  }

  /** @param {Wire.CamelOdds} now */
  function showOdds(now) {
    odds = now;
    chances.show(odds);
    track.showLandings(odds);
    return showSide();
  }

  async function showSide() {
    const chance = opened;
    const explanation = chance && (await api.camelExplain({ camel: chance.camel, place: chance.place }));
    if (chance !== opened) return;
    for (const cell of chances.node.querySelectorAll('button'))
      cell.setAttribute('aria-expanded', String(cell.id === `chance-${chance?.camel}-${chance?.place}`));
    redraw(side, chance && explanation ? drillDown(chance, explanation, { play, close }) : worthPanel(odds, send));
  }

  /** @type {(camel: Wire.Camel, place: number) => Promise<void>} */
  async function explain(camel, place) {
    opened = opened?.camel === camel && opened.place === place ? null : { camel, place };
    showBoard();
    await showSide();
    // On a phone the two panels scroll, and only one is in view.
    (opened ? side : chances.node).scrollIntoView({ block: 'nearest' });
  }

  function close() {
    return opened ? explain(opened.camel, opened.place) : false;
  }

  /** @type {(frames: Wire.CamelFrame[], faces: Element[], next?: number) => void} */
  function play(frames, faces, next = -1) {
    stopPlayback();
    if (next === frames.length) return showBoard();
    track.letGo();
    track.node.setAttribute('data-playing', t('camel-only-example'));
    track.showStacks(frames[next]?.stacks ?? board.stacks);
    faces[next]?.classList.add('armed');
    playback = setTimeout(
      play,
      next < 0 ? FRAME_MS / 2 : next + 1 < frames.length ? FRAME_MS : LAST_FRAME_MS,
      frames,
      faces,
      next + 1,
    );
  }

  function stopPlayback() {
    clearTimeout(playback);
    track.node.removeAttribute('data-playing');
    side.querySelector('.armed')?.classList.remove('armed');
  }

  function newRace() {
    const editions = /** @type {const} */ (['first', 'second']).map((edition) =>
      button(t(`camel-edition-${edition}`), () => send({ step: 'new-race', edition }).then(() => dialog.close()), {
        id: `edition-${edition}`,
        class: edition === board.edition ? 'button primary' : 'button',
      }),
    );
    const dialog = openDialog(
      { title: t('camel-new-race') },
      h('p', {}, t('camel-new-race-text')),
      h('div', 'actions', editions),
    );
  }

  const bar = sideTableBar(
    t('camel-title'),
    noticePlace(),
    toolButton('stop', t('camel-new-race'), newRace, { id: 'new-race' }),
    undoButton,
    nextButton,
  );
  showBoard();
  await showOdds(odds);
  requestRace();
  return {
    node: h(
      'div',
      isAnimated() ? 'screen camel' : 'screen camel instant',
      bar,
      h('main', {}, track.node, h('div', 'camel-panels', pyramid.node, chances.node, side)),
    ),
    keys: [
      ...pyramid.keys,
      { keys: ['n'], run: nextLeg, help: t('camel-next-leg') },
      { keys: ['Mod+z'], run: undo, repeats: true, help: t('undo') },
      { keys: [], caption: '← → ↑ ↓', run: () => false, help: t('camel-key-arrows') },
      { keys: ['Escape'], run: close },
    ],
    changed: ({ gameId }) => gameId || moves.refresh(),
    shown: () => setShowingGame(true),
    closed() {
      stopPlayback();
      clearTimeout(lull);
      setShowingGame(false);
    },
  };
}
