// The second window: a stage that shows one thing at a time. It only watches.

import { api } from '../../core/commands.js';
import { art, fill, h, set } from '../../core/dom.js';
import { setFullscreen, setShowingGame } from '../../core/fullscreen.js';
import { loadMessages, t } from '../../core/i18n.js';
import { reopen } from '../../core/router.js';
import { throttled } from '../../core/throttle.js';
import { iconButton } from '../../widgets/controls.js';
import { scene as nightSky } from '../../widgets/pieces.js';
import { createCeremonies } from './ceremonies.js';
import { createCountdown } from './countdown.js';
import { createDraw } from './draw.js';
import { drawsOf, revealedAt } from './draw-timing.js';
import { createFinal, winnerOf } from './final.js';
import { followHostSettings } from './host-settings.js';
import { sceneOfTheNight } from './night.js';
import { createRules } from './rules.js';
import { createTables } from './tables.js';
import { createWelcome } from './welcome.js';

const REFRESH_GAP_MS = 400;
const TICK_MS = 1000;
/** A draw keeps the stage for so long after its last winner, unless the host chooses a scene. */
const WINNERS_STAY_MS = 30000;

/**
 * @param {string} id
 * @returns {Promise<import('../../core/router.js').Screen>}
 */
export async function open(id) {
  const load = () => api.banquet({ id, limit: 0 });
  let [banquet, log] = await Promise.all([
    load(),
    api.luckyDraws({ id }),
    loadMessages('table'),
    loadMessages('scoreboard'),
  ]);
  const announced = { winner: winnerOf(banquet) };
  const SCENES = {
    welcome: createWelcome,
    rules: createRules,
    countdown: createCountdown,
    tables: createTables,
    final: () => createFinal(announced),
    draw: () => createDraw(() => log),
  };
  const main = h('main');
  const ceremonies = await createCeremonies(id);
  /** @type {{ name: string, scene: import('./parts.js').Scene } | undefined} */
  let onStage;
  let [hasChanged, mayHaveDrawn, isClosed, chosenAt, ticker] = [false, false, false, 0, 0];

  function isDrawing() {
    const winners = drawsOf(log).pop();
    if (!winners?.some(({ undone }) => !undone)) return false;
    const [{ drawnAt }, now] = [winners[0], Date.now()];
    return (
      chosenAt < drawnAt && drawnAt <= now + TICK_MS && now < revealedAt(winners, winners.length - 1) + WINNERS_STAY_MS
    );
  }

  function wantedScene() {
    if (isDrawing()) return 'draw';
    const chosen = banquet.scene?.show;
    return chosen && (chosen !== 'tables' || banquet.started) ? chosen : sceneOfTheNight(banquet);
  }

  async function catchUp() {
    const [before, readsLog, askedAt] = [banquet.scene, mayHaveDrawn, Date.now()];
    [hasChanged, mayHaveDrawn] = [false, false];
    const earlier = log.length;
    [banquet, log] = await Promise.all([load(), readsLog ? api.luckyDraws({ id }) : log]);
    // A scene and a draw that come together were chosen in that order.
    if (JSON.stringify(before) !== JSON.stringify(banquet.scene) && log.length === earlier) chosenAt = askedAt;
    ceremonies.lookAgain();
  }

  async function direct() {
    if (hasChanged) await catchUp();
    if (isClosed) return;
    const name = wantedScene();
    if (onStage?.name === name) {
      await onStage.scene.show(banquet);
    } else {
      const scene = SCENES[name]();
      await scene.show(banquet);
      if (isClosed) return scene.close?.();
      onStage?.scene.close?.();
      onStage = { name, scene };
      fill(main, scene.node);
      set(node, { 'data-scene': name });
    }
    await ceremonies.offerStage(onStage.scene.holdsStage?.() ? null : banquet);
  }

  const refresh = throttled(direct, REFRESH_GAP_MS);
  const tick = async () => ((await followHostSettings()) && !isClosed ? reopen() : refresh());
  const fullscreen = iconButton('expand', t('fullscreen'), () => setFullscreen(), { id: 'fill-screen' });
  const lanterns = h('div', 'scene mirrored', art('lantern', 'lantern large'), art('lantern', 'lantern small'));
  const node = h(
    'div',
    'screen projector',
    nightSky(),
    lanterns,
    h('div', 'tablecloth'),
    main,
    ceremonies.node,
    fullscreen,
  );

  await direct();
  return {
    node,
    keys: [{ keys: ['f'], run: () => setFullscreen(), help: t('fullscreen') }],
    shown() {
      ticker = setInterval(tick, TICK_MS);
      setShowingGame(true);
      ceremonies.begin();
    },
    changed(change) {
      onStage?.scene.follow?.(change);
      hasChanged = true;
      mayHaveDrawn ||= change.gameId === null;
      refresh();
    },
    closed() {
      isClosed = true;
      clearInterval(ticker);
      onStage?.scene.close?.();
      ceremonies.offerStage(null);
    },
  };
}
