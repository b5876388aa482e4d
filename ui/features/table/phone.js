// A Bobing table on a phone: a guest throws on their turn, and a captain referees real dice.

import { runOnce } from '../../core/action.js';
import { fill, h, set } from '../../core/dom.js';
import { loadMessages, t } from '../../core/i18n.js';
import { announce, showNotice } from '../../core/notice.js';
import { button } from '../../widgets/controls.js';
import { playerName } from '../../widgets/names.js';
import { asideTexts, awardText, gameTitle, placeText, prizeChips, total } from '../results/index.js';
import { celebrate } from './ceremony.js';
import { isRealTurn } from './dice-kind.js';
import { createScoreboard } from './scoreboard.js';
import { throwsBetween } from './progress.js';
import { createStage, customsText, turnText } from './stage.js';

/** @typedef {Wire.PhoneView & { shown: { kind: 'bobing' } }} View */

const FLICK_PIXELS = 30;

/** @param {Wire.PhoneShown} shown */
export function standing(shown) {
  const game = shown.kind === 'bobing' ? shown.game : null;
  return { game, isOver: game?.turn === null };
}

/** @type {import('../phone/index.js').PhoneModule['create']} Guests' phones are spared loading a captain's screen. */
export async function create(first, send, seating, memory) {
  if (!first.isCaptain) return createGuest(first, send, seating);
  return (await import('./captain/screen.js')).createCaptain(first, send, memory);
}

/**
 * @param {View} first
 * @param {import('../phone/index.js').Send} send
 * @param {HTMLElement} seating
 * @returns {Promise<import('../phone/index.js').PhoneScreen>}
 */
async function createGuest(first, send, seating) {
  let latest = first;
  /** @type {AbortController | null} Set while a throw is in the air. */
  let playing = null;

  /** @param {Wire.Game} game */
  const firstHint = (game) => (game.realDice ? t('phone-first-hint-real') : t('phone-first-hint'));
  const [stage] = await Promise.all([createStage(press, firstHint), loadMessages('scoreboard')]);
  const board = createScoreboard(first.shown.game, { title: h('p'), length: h('p'), toggle: h('p') }, { onSeat() {} });
  const own = h('section', 'own panel');
  const throwButton = button(t('table-throw'), press, { id: 'throw', class: 'button primary large' });
  const node = h(
    'div',
    'phone-table',
    seating,
    h('div', 'phone-play', h('div', 'tablecloth'), stage.node, throwButton, own),
    board.crown,
    board.pool,
    board.players,
  );
  onFlick(stage.bowl, press);
  stage.rest(first.shown.game, first.shown.last ?? undefined);
  if (first.shown.last && first.shown.game.customs.length > 0) showNotice(customsText(first.shown.game));

  function press() {
    const { seat, shown } = latest;
    if (playing) return playing.abort();
    if (seat === null || seat !== shown.game.turn || isRealTurn(shown.game)) return;
    // The button, a tap on the bowl and a flick are one action.
    return runOnce('phone throw', () => send(shown.game, { do: 'throw', seat }));
  }

  /** @param {View} view */
  function showStanding({ seat, shown: { game } }) {
    const isOwnTurn = seat !== null && seat === game.turn;
    node.classList.toggle('own-turn', isOwnTurn);
    const mayThrow = isOwnTurn && !isRealTurn(game);
    board.show(game, new Set());
    stage.showTurn(game);
    own.hidden = seat === null;
    fill(
      set(throwButton, { disabled: !mayThrow, hidden: seat === null || game.turn === null }),
      mayThrow ? t('phone-your-turn') : isOwnTurn ? t('phone-your-turn-real') : t('phone-wait'),
    );
    if (seat !== null) fill(own, winnings(game, seat));
  }

  /** @type {(game: Wire.Game, outcome: Wire.Outcome) => Promise<void>} */
  async function play(game, outcome) {
    const mine = (playing = new AbortController());
    node.setAttribute('aria-busy', 'true');
    await stage.play(game, outcome, mine.signal);
    announce([awardText(game, outcome), ...asideTexts(game, outcome), turnText(game)].join('. '));
    await celebrate(
      game,
      outcome,
      { bowl: stage.bowl, crown: board.crown, tier: board.tierRow, seat: board.seatRow },
      mine.signal,
    );
  }

  /** The game whose last throw the bowl shows. */
  let inBowl = first.shown.game;
  async function catchUp() {
    while (inBowl.revision !== latest.shown.game.revision) {
      const [before, { game, last }] = [inBowl, latest.shown];
      inBowl = game;
      const isNextThrow = throwsBetween(before, game) > 0;
      // A newcomer's row must be there before a mooncake can fly to it.
      if (last && isNextThrow && board.seatRow(last.seat)) await play(game, last);
      else stage.rest(game, last ?? undefined);
    }
    playing = null;
    node.removeAttribute('aria-busy');
    showStanding(latest);
  }

  return {
    node,
    title: gameTitle(first.shown.game),
    /** @param {View} view */
    show(view) {
      latest = view;
      if (!playing) catchUp();
      else if (view.shown.game.revision !== inBowl.revision) playing.abort();
    },
  };
}

/** @type {(game: Wire.Game, seat: number) => HTMLElement[]} */
function winnings(game, seat) {
  const { prizes } = game.players[seat];
  const holdsTitle = game.zhuangyuan?.seat === seat;
  const name = playerName(game, seat);
  const chips = total(prizes) > 0 ? prizeChips(prizes, game) : !holdsTitle && h('span', 'fine', t('phone-nothing-yet'));
  return [
    h('h2', 'label clip', game.ranking ? name : t('phone-own-prizes', { name })),
    h('div', {}, holdsTitle && h('b', 'own-title', t('tier-zhuangyuan')), game.ranking ? placeText(game, seat) : chips),
  ];
}

/** @type {(node: HTMLElement, act: () => unknown) => void} A finger that moves makes no click. */
function onFlick(node, act) {
  let start = { clientX: 0, clientY: 0 };
  node.addEventListener('pointerdown', (event) => (start = event));
  node.addEventListener('pointerup', ({ clientX, clientY, pointerType }) => {
    if (pointerType !== 'mouse' && Math.hypot(clientX - start.clientX, clientY - start.clientY) > FLICK_PIXELS) act();
  });
}
