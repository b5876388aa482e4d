// The final: what it will be, whether it is out of date, its heats and its podium.

import { api } from '../../../core/commands.js';
import { art, h, redraw } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { go } from '../../../core/router.js';
import { button, toolButton } from '../../../widgets/controls.js';
import { confirmFirst } from '../../../widgets/dialog.js';
import { shorten } from '../../../widgets/names.js';
import { openPreview } from '../../../widgets/print.js';
import { heatName, nextHeat, podium } from '../../projector/index.js';
import { gameTitle, listText } from '../../results/index.js';
import { createHeats } from './heats.js';
import { openFinalTerms, planText, USUAL_TERMS } from './terms.js';

const NAMES_LISTED = 6;
const NAME_LETTERS = 24;

/** @param {string[]} names */
function namesText(names) {
  const listed = listText(names.slice(0, NAMES_LISTED).map((name) => shorten(name, NAME_LETTERS)));
  return names.length > NAMES_LISTED ? t('final-names-more', { listed, count: names.length }) : listed;
}

/** @type {(id: string, texts: (string | false)[], action: HTMLElement | false) => HTMLElement} */
function warning(id, texts, action) {
  const lines = texts.map((text) => text && h('p', {}, text));
  return h('div', { id, class: 'final-warning panel' }, h('div', {}, lines), action);
}

/** @param {import('./step.js').StepContext} context */
export function createFinal(context) {
  const { id } = context;
  const top = h('div', 'final-top');
  const heats = createHeats(context);
  let drawn = '';

  const advance = () => openFinalTerms(context, 'advance');
  const drawAgain = () => openFinalTerms(context, 'redraw');
  const keep = (/** @type {boolean} */ on) => api.keepFinal({ id, on }).then(context.refresh);
  const advanceLabel = () => (context.banquet.finals.length > 0 ? t('final-next-round') : t('final-draw'));
  const toTables = (/** @type {string} */ label) => button(label, () => context.goTo('play'));

  async function discard() {
    const words = { title: t('final-discard'), text: t('final-discard-text'), action: t('final-discard') };
    if (await confirmFirst(words)) await api.discardFinal({ id }).then(context.refresh);
  }

  /** @param {Wire.Banquet} banquet */
  function warnings({ staleFinal: stale, finalWasKept, counts, finals, contestsToOpen, next }) {
    const [isSeated, inPlay] = [finals.length > 0, counts.waiting + counts.playing];
    const lacks = [
      inPlay > 0 && t('final-tables-playing', { count: inPlay }),
      counts.awaitsPaper > 0 && t('final-sheets-missing', { count: counts.awaitsPaper }),
      !isSeated && contestsToOpen > 0 && t('final-tables-vacant', { count: contestsToOpen }),
    ];
    const mayChange = isSeated && !stale && t('final-may-change');
    return [
      stale &&
        warning(
          'final-stale',
          [
            t('final-stale'),
            stale.missing.length > 0 && t('final-stale-missing', { names: namesText(stale.missing) }),
            stale.dethroned.length > 0 && t('final-stale-dethroned', { names: namesText(stale.dethroned) }),
          ],
          h(
            'div',
            'actions',
            next !== 'redraw-final' && button(t('final-redraw'), drawAgain, { id: 'redraw-final' }),
            button(t('final-keep'), () => keep(true), { id: 'keep-final' }),
          ),
        ),
      finalWasKept &&
        warning(
          'final-kept',
          [t('final-kept')],
          button(t('undo'), () => keep(false), { id: 'unkeep-final' }),
        ),
      lacks.some(Boolean) && warning('final-lacks', [mayChange, ...lacks], toTables(t('final-to-tables'))),
    ];
  }

  /** @param {Wire.Banquet} banquet */
  function outcome(banquet) {
    const certify = () =>
      openPreview({ kind: 'podium-certificates', id }, `${gameTitle(banquet)} ${t('final-certificates')}`);
    return h(
      'div',
      'final-podium panel',
      podium(banquet).node,
      toolButton('award', t('final-certificates'), certify, { id: 'podium-certificates', class: 'button' }),
    );
  }

  /** @param {Wire.Banquet} banquet What stands where the heats will be. */
  async function outlook({ started, canAdvance, next, finals }) {
    /** @type {(heading: string, ...more: import('../../../core/dom.js').Child[]) => HTMLElement} */
    const card = (heading, ...more) =>
      h('div', { id: 'final-outlook', class: 'panel' }, art('hat'), h('div', {}, h('h3', {}, heading), ...more));
    if (!started) return card(t('final-not-yet'), h('p', 'fine', t('final-not-yet.text')));
    if (finals.length > 0)
      return next === 'hand-out' && card(t('final-no-winner'), h('p', 'fine', t('final-no-winner.text')));
    const plan = await api.planFinal({ id, ...USUAL_TERMS });
    if (plan.rounds.length === 0) return card(t('final-none'), h('p', {}, await whyNone()));
    return card(
      t('ranked-throws-each', { count: USUAL_TERMS.laps }),
      h('p', {}, planText(plan)),
      canAdvance && next !== 'draw-final' && button(t('final-draw-anyway'), advance, { id: 'draw-anyway' }),
    );
  }

  async function whyNone() {
    const [only] = (await api.banquet({ id, states: ['done'], limit: 1 })).tables;
    return only?.champion ? t('final-one-champion', { name: only.champion.name }) : t('final-no-champions');
  }

  return {
    node: h('section', 'final-part', h('h2', 'heading', t('banquet-final')), top, heats.node),

    /** @param {Wire.Banquet} banquet */
    async show(banquet) {
      heats.show(banquet);
      const { started, staleFinal, counts, contestsToOpen, canAdvance, next, finals, details } = banquet;
      const shows = [started, staleFinal, counts, contestsToOpen, canAdvance, next, finals.length, details.finalPrizes];
      const key = JSON.stringify([...shows, banquet.podium, banquet.finalWasKept]);
      if (key === drawn) return;
      drawn = key;
      const middle = banquet.podium.length > 0 ? outcome(banquet) : await outlook(banquet);
      if (key !== drawn) return;
      const isSeated = finals.length > 0;
      const tools = h(
        'div',
        'actions',
        canAdvance && next !== 'draw-final' && button(advanceLabel(), advance, { id: 'draw-anyway' }),
        toolButton('bin', t('final-discard'), discard, { id: 'discard-final' }),
      );
      redraw(top, warnings(banquet), middle);
      redraw(heats.foot, isSeated && tools);
    },

    /** @param {Wire.Banquet} banquet */
    primary({ next, finals }) {
      if (next === 'draw-final') return { label: advanceLabel(), run: advance };
      if (next === 'redraw-final') return { label: t('final-redraw'), run: drawAgain };
      const round = finals[finals.length - 1] ?? [];
      const heat = nextHeat(round);
      if (next !== 'play-final' || !heat) return null;
      const label = round.length > 1 ? t('final-play-heat', { heat: heatName(round, heat) }) : t('final-play');
      return { label, run: () => go(`table/${heat.gameId}`) };
    },
  };
}
