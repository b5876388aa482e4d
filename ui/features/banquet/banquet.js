// A banquet's screen: four steps in one frame, with the next thing to do as its one gold button.

import { api } from '../../core/commands.js';
import { fill, h, redraw, set } from '../../core/dom.js';
import { setShowingGame } from '../../core/fullscreen.js';
import { t } from '../../core/i18n.js';
import { go } from '../../core/router.js';
import { throttled } from '../../core/throttle.js';
import { button, toolButton } from '../../widgets/controls.js';
import { banquetCopies } from '../copies/index.js';
import { banquetEntry, moveToBin } from '../game-list/index.js';
import { inviteButton } from '../invite/index.js';
import { keepsakesSection } from '../keepsakes/index.js';
import { topBar } from '../shell/index.js';
import { holdAgain } from './again.js';
import { projectorControl } from './final/projector-control.js';
import { guestSearch } from './guests/search.js';
import { STEP_OF, stepLinks, STEPS } from './step-bar.js';
import { whenChanged } from './when-changed.js';

/**
 * @typedef {object} StepContext
 * @property {string} id
 * @property {Wire.Banquet} banquet The latest. It has tables only if the step fetched it.
 * @property {() => Promise<void>} refresh Fetches it again, and settles once that is shown.
 * @property {(step: string) => unknown} goTo
 */

/** @typedef {{ label: string, run: () => unknown }} Primary */

/**
 * @typedef {object} Step
 * @property {HTMLElement} node
 * @property {(banquet: Wire.Banquet) => unknown} show Called before the node is in the page, and after each change.
 * @property {(banquet: Wire.Banquet) => Primary | null} primary Without one, the gold button leads to the next step.
 * @property {() => Promise<Wire.Banquet>} [fetch] For a step that needs tables, so that a refresh asks only once.
 * @property {import('../../core/keys.js').Binding[]} [keys]
 * @property {() => void} [shown] Called once the node is in the page.
 * @property {() => void} [close]
 */

const REFRESH_GAP_MS = 500;

/**
 * @param {string} id
 * @param {string} [wantedStep]
 * @returns {Promise<import('../../core/router.js').Screen>}
 */
export async function open(id, wantedStep = '') {
  const load = () => api.banquet({ id, limit: 0 });
  /** @type {StepContext} */
  const context = { id, banquet: await load(), refresh, goTo: (name) => go(`banquet/${id}/${name}`) };
  const here = STEPS.includes(wantedStep) ? wantedStep : STEP_OF[context.banquet.next];
  let [refreshed, isInPage, isClosed] = [Promise.resolve(), false, false];
  const [title, facts] = [h('h1', 'clip'), h('p', 'fine clip')];
  const steps = h('nav', { class: 'banquet-steps', 'aria-label': t('banquet-steps') });
  const [gold, warnings] = [h('div'), h('div', 'banquet-warnings')];
  const [step, search, projector, keepsakes] = await Promise.all([
    import(`./${here}/step.js`).then(({ create }) => /** @type {Promise<Step>} */ (create(context))),
    guestSearch(context),
    projectorControl(context),
    keepsakesSection(id),
  ]);

  /** @returns {Primary | null} */
  function primary() {
    const next = STEP_OF[context.banquet.next];
    const onward = { label: t(`banquet-step-${next}.go`), run: () => context.goTo(next) };
    return step.primary(context.banquet) ?? (next === here ? null : onward);
  }

  function drawGold() {
    const label = primary()?.label;
    redraw(gold, label && button(label, () => primary()?.run(), { id: 'next', class: 'button primary' }));
  }

  /** @param {Wire.Banquet} banquet */
  async function drawWarnings(banquet) {
    const mixed = banquet.mixedSeatings && h('p', { class: 'panel misfit', id: 'mixed' }, t('banquet-mixed-seatings'));
    fill(warnings, await banquetCopies(banquet), mixed);
  }

  const showGold = whenChanged(() => [primary()?.label], drawGold);
  const parts = [
    whenChanged(
      ({ next }) => STEP_OF[next],
      ({ next }) => redraw(steps, stepLinks(id, here, STEP_OF[next])),
    ),
    whenChanged(({ diverged, mixedSeatings }) => [diverged, mixedSeatings], drawWarnings),
  ];

  function keepAwake() {
    if (isInPage) setShowingGame(context.banquet.started && !context.banquet.king);
  }

  async function show() {
    const { banquet } = context;
    const entry = banquetEntry(banquet);
    fill(set(title, { title: entry.title }), entry.title);
    fill(facts, entry.facts);
    await Promise.all([step.show(banquet), ...parts.map((part) => part(banquet))]);
    showGold(context.banquet);
    set(gold, { 'data-next': context.banquet.next });
    keepAwake();
  }

  /** One at a time, so that a slow answer never replaces a newer one. */
  function refresh() {
    const own = refreshed.then(async () => {
      if (!isClosed) context.banquet = await (step.fetch ?? load)();
      if (!isClosed) await show();
    });
    refreshed = own.catch(() => {});
    return own;
  }

  await show();

  const remove = () => moveToBin(banquetEntry(context.banquet), 'banquets', t('banquet-deleted'));
  const head = h(
    'div',
    'banquet-head',
    h(
      'div',
      'page-heading',
      h('div', {}, title, facts),
      search,
      projector,
      inviteButton({ kind: 'banquet-table', id }),
    ),
    h('div', 'banquet-way', steps, gold),
  );
  const again = toolButton('plus', t('banquet-again'), () => holdAgain([context.banquet]), { id: 'again' });
  const foot = h('div', 'banquet-foot', keepsakes, again, toolButton('bin', t('delete'), remove, { id: 'delete' }));
  const main = h('main', { tabindex: 0 }, warnings, step.node, foot);
  return {
    node: h('div', { class: 'screen page banquet', 'data-step': here }, topBar('banquets'), head, main),
    keys: step.keys,
    shown() {
      isInPage = true;
      step.shown?.();
      keepAwake();
    },
    changed: throttled(refresh, REFRESH_GAP_MS),
    closed() {
      if (isInPage) setShowingGame(false);
      [isInPage, isClosed] = [false, true];
      step.close?.();
    },
  };
}
