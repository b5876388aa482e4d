// A score sheet's table: wires the sheet to the felt, the offers and the timers.

import { REPEATS } from '../../core/action.js';
import { api } from '../../core/commands.js';
import { fill, h, redraw } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { clearNews, noticePlace, showNotice } from '../../core/notice.js';
import { button, toolButton } from '../../widgets/controls.js';
import { createCountdown } from '../../widgets/countdown.js';
import { shortName } from '../../widgets/names.js';
import { cardBack, spread } from '../../widgets/playing-card.js';
import { play } from '../../widgets/sound/speaker.js';
import { SOUNDS } from '../../widgets/sound/synth.js';
import { createCardSession } from '../card-games/index.js';
import { createCalls } from './calls.js';
import { rankName } from './cards.js';
import { openCustoms } from './customs.js';
import { createFelt, handOnShow } from './felt.js';
import { historyPage } from './history.js';
import { clearHistory, keeperOffers, restartHand, SETTLE_SECONDS } from './keeper.js';
import { createKeys } from './keys.js';
import { callSeconds, callText, promptText } from './words.js';

/** @type {Wire.DoudizhuStage[]} */
const STAGES = ['idle', 'bidding', 'robbing', 'playing', 'hand-over', 'settling', 'history'];
const PASSES = ['pass', 'no-bid', 'no-rob'];

/**
 * @typedef {object} SheetBackend
 * @property {(args: { gameId: string }) => Promise<Wire.Doudizhu>} load
 * @property {(position: Wire.GameAt, action: Wire.DoudizhuAction) => Promise<Wire.Doudizhu>} act
 */

/**
 * @typedef {object} Surroundings What differs between the app and the `<ddz-counter>` element.
 * @property {SheetBackend} backend
 * @property {(tools: HTMLElement, ...content: HTMLElement[]) => HTMLElement} frame
 * @property {() => unknown} [print]
 * @property {(sheet: Wire.Doudizhu) => void} [onShow]
 */

/**
 * @param {Wire.Doudizhu} first
 * @param {Surroundings} surroundings
 * @returns {import('../../core/router.js').Screen}
 */
export function openTable(first, { backend, frame, print, onShow }) {
  const { id } = first.game;
  const session = createCardSession(first, backend, show);
  const [felt, clock] = [createFelt(), createCountdown()];
  const calls = createCalls({ act: session.send, read: (cards) => api.doudizhuReadings({ gameId: id, cards }) });
  const keys = createKeys(calls);
  const [stages, tools] = [h('ol', { class: 'stage-bar', 'aria-label': t('doudizhu-stages') }), h('div', 'actions')];
  const prompt = h('h2', { class: 'prompt', 'aria-live': 'polite' });
  const log = h('ol', { tabindex: 0, 'aria-label': t('doudizhu-log'), 'data-empty': t('doudizhu-log-empty') });
  const deck = spread(Array.from({ length: 3 }, cardBack));
  const table = [
    h(
      'div',
      'card-middle',
      felt.seats,
      felt.stakes,
      h('div', 'doudizhu-turn', deck, prompt, clock.node, calls.node),
      keys.echo,
    ),
    h('section', 'card-log panel', h('h2', 'label', t('doudizhu-log')), log, noticePlace()),
  ];
  const history = h('div', { class: 'doudizhu-history', tabindex: 0 });
  const node = frame(tools, stages, h('main', {}, table, history));
  let wasShown = false;

  const undo = () => session.sendNext({ action: 'undo' }).then(() => showNotice(t('doudizhu-undone')));

  /** @param {Wire.Doudizhu} sheet */
  function openTools(sheet) {
    /** @type {[Wire.DoudizhuActionKind, import('../../widgets/icons.js').IconName, string, (() => unknown) | undefined][]} */
    const all = [
      ['restart', 'stop', t('doudizhu-restart'), () => restartHand(sheet, session.sendNext)],
      ['clear-history', 'bin', t('doudizhu-clear'), () => clearHistory(sheet, session.sendNext)],
      ['close-history', 'print', t('print-or-save'), print],
      ['close-history', 'play', t('doudizhu-to-table'), () => session.send({ action: 'close-history' })],
      ['open-history', 'book', t('stage-history'), () => session.send({ action: 'open-history' })],
      ['stand-in', 'people', t('doudizhu-customs'), () => openCustoms(sheet, session.sendNext)],
      ['undo', 'undo', t('undo'), undo],
    ];
    const offered = all.filter(([kind]) => sheet.offers.some((offer) => offer.kind === kind));
    return offered.map(
      ([kind, icon, label, run]) =>
        run && toolButton(icon, label, run, { id: run === print ? 'print' : kind, ...(run === undo && REPEATS) }),
    );
  }

  /** @param {Wire.Doudizhu} sheet */
  function keepTime(sheet) {
    const seat = sheet.inPlay?.hand.turn ?? 0;
    /** @type {[number | null, Wire.DoudizhuAction]} */
    const [seconds, action] =
      sheet.stage === 'settling'
        ? [SETTLE_SECONDS, { action: 'book' }]
        : [callSeconds(sheet), { action: 'pass', seat }];
    clock.run(seconds, { onEnd: () => session.sendUnlessOvertaken(action) });
  }

  /** @type {(sheet: Wire.Doudizhu, before: Wire.Doudizhu) => void} */
  function remark(sheet, before) {
    const [said, saidBefore] = [sheet, before].map((own) => handOnShow(own)?.hand.calls ?? []);
    const isSameHand = before.inPlay && (sheet.inPlay || sheet.handsPlayed > before.handsPlayed);
    const call = isSameHand && said.length === saidBefore.length + 1 ? said[said.length - 1] : null;
    clearNews();
    if (before.stage === 'settling' && sheet.stage === 'idle') play(SOUNDS.prize(4));
    else if (call) play(PASSES.includes(call.said) ? SOUNDS.nothing() : SOUNDS.prize(1));
    if (call && PASSES.includes(call.said))
      showNotice(t('doudizhu-passed', { name: shortName(sheet.game, call.seat) }), { action: button(t('undo'), undo) });
  }

  /** @type {(sheet: Wire.Doudizhu, before?: Wire.Doudizhu) => void} */
  function show(sheet, before) {
    const inHistory = sheet.stage === 'history';
    node.dataset.stage = sheet.stage;
    fill(
      stages,
      STAGES.map((stage) => h('li', { 'aria-current': stage === sheet.stage && 'step' }, t(`stage-${stage}`))),
    );
    redraw(tools, openTools(sheet));
    fill(history, inHistory && historyPage(sheet)).hidden = !inHistory;
    table.forEach((part) => (part.hidden = inHistory));
    felt.show(sheet);
    deck.hidden = !['idle', 'bidding', 'robbing'].includes(sheet.stage);
    fill(prompt, promptText(sheet));
    calls.show(sheet, ({ seat }) => seat !== null, ...keeperOffers(sheet, session.sendNext));
    fill(
      log,
      handOnShow(sheet)
        ?.hand.calls.map((call) => logRow(sheet.game, call))
        .reverse(),
    );
    onShow?.(sheet);
    if (sheet.game.revision === before?.game.revision) return;
    keepTime(sheet);
    if (before) remark(sheet, before);
  }

  show(first);
  return {
    node,
    keys: [
      ...keys.bindings,
      { keys: ['Mod+z'], run: undo, repeats: true, help: t('undo') },
      ...(print ? [{ keys: ['Mod+p'], run: print, help: t('print-or-save') }] : []),
    ],
    shown() {
      wasShown = true;
      session.start();
    },
    changed: session.follow,
    closed() {
      session.close();
      clock.stop();
      // Whoever leaves has not cancelled. The sheet may be in the bin by now, and then books itself on its return.
      if (wasShown) session.sendLast(({ stage }) => (stage === 'settling' ? { action: 'book' } : null)).catch(() => {});
    },
  };
}

/** @type {(game: Wire.CardGame, call: Wire.DoudizhuCall) => HTMLElement} */
function logRow(game, call) {
  const cards = call.said === 'play' && h('span', 'fine', call.cards.map(rankName).join(' '));
  const note = call.casual && h('small', 'casual', t('doudizhu-casual'));
  return h('li', {}, h('span', 'clip', shortName(game, call.seat)), h('span', {}, callText(call)), cards, note);
}
