// The 24-point table. This screen also covers hands, keeps the time and moves for the computer.

import { api } from '../../core/commands.js';
import { fill, h, redraw } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { at } from '../../core/moves.js';
import { noticePlace } from '../../core/notice.js';
import { timing } from '../../core/pace.js';
import { isTouch } from '../../core/pointer.js';
import { go } from '../../core/router.js';
import { isInBrowser } from '../../core/transport.js';
import { button, keyCap, link } from '../../widgets/controls.js';
import { shortName } from '../../widgets/names.js';
import { cardBack, spread } from '../../widgets/playing-card.js';
import { backupButton } from '../browser/index.js';
import { cardTable, createCardSession, isOnControl } from '../card-games/index.js';
import { seatsOf, whoSits } from '../seats/index.js';
import { createBoard } from './board.js';
import { createHand } from './hand.js';
import { setUp } from './set-up.js';

/** How many of auto-play's gaps the computer takes over a move. */
const THINKING_GAPS = 4;
const DIALOG_CHECK_MS = 300;
/** @type {Wire.DraftView} */
const NO_DRAFT = { text: '', value: null, used: [], score: null };

/** @type {(position: Wire.GameAt, action: Wire.PointsAction) => Promise<Wire.TwentyFour>} */
const act = (position, action) => api.twentyFourAct({ ...position, ...action });

/**
 * @param {string} [id] Without one, a new game is set up.
 * @returns {Promise<import('../../core/router.js').Screen | string>}
 */
export async function open(id) {
  if (!id) return setUp();
  const first = await api.twentyFour({ gameId: id });
  if (first.game.inBin) return 'shelf';

  const session = createCardSession(first, { load: api.twentyFour, act }, show);
  const board = createBoard(first, () => session.sendUnlessOvertaken({ action: 'time-out' }));
  const hand = createHand({ act: session.send, hint: () => api.twentyFourHint(at(session.view().game)) });
  const [cover, log] = [
    h('div', 'cover'),
    h('ol', { tabindex: 0, 'aria-label': t('points-log'), 'data-empty': t('points-log-empty') }),
  ];
  const humans = [...first.game.players.keys()].filter((seat) => !first.game.players[seat].computer);
  /** @type {number | null} The seat whose cards lie open. Someone alone has nobody to hide them from. */
  let uncovered = humans.length === 1 ? humans[0] : null;
  let timer = 0;
  /** Another tab may have started the clock, and the two must not fight over it. */
  let isOwnClock = true;

  /** Under a finger, the field would raise a keyboard over the cards. */
  const offerTyping = () => isTouch() || hand.focus();

  /** @param {number | null} seat */
  function uncover(seat) {
    uncovered = seat;
    show(session.view());
    offerTyping();
  }

  async function again() {
    const { game, seconds, openTries } = session.view();
    // In the order of the set-up, so that default names stay with their people.
    const players = [...game.players].sort((a, b) => a.number - b.number);
    const next = await api.newTwentyFour({
      ...whoSits(seatsOf({ ...game, players })),
      computers: players.flatMap(({ computer }) => computer ?? []),
      seconds: seconds ?? 0,
      openTries,
    });
    await go(`twenty-four/${next.game.id}`);
  }

  /** @type {(round: Wire.TwentyFour, open: number | null) => import('../../core/dom.js').Children} */
  function coverFor({ game, turn, seats }, open) {
    /** @type {(label: string, run: () => unknown) => HTMLElement} */
    const step = (label, run) => button([label, keyCap('Enter')], run, { id: 'next', class: 'button primary large' });
    if (turn === null)
      return h(
        'div',
        'actions',
        link('yearbook', t('nav-yearbook'), 'button'),
        button(t('same-people'), again, { id: 'again', class: 'button primary' }),
        backupButton(),
      );
    if (open !== null) return open !== turn && humans.length > 1 && step(t('points-hand-on'), () => uncover(null));
    const backs = spread(Array.from({ length: seats[turn].cards }, cardBack));
    return [backs, seats[turn].hand && step(t('points-uncover', { name: shortName(game, turn) }), () => uncover(turn))];
  }

  /** @param {Wire.TwentyFour} round */
  function proceed({ game, turn, seats, seconds, msLeft }) {
    clearTimeout(timer);
    if (turn === null) return;
    if (game.players[turn].computer) {
      timer = setTimeout(
        () => session.sendUnlessOvertaken({ action: 'computer-move' }),
        THINKING_GAPS * timing('auto-gap'),
      );
    } else if (seconds !== null) {
      // Nobody's time runs behind a dialog, such as the one that invites phones.
      const shouldRun = (seats[turn].onPhone || uncovered === turn) && !document.querySelector('dialog');
      if (isInBrowser && msLeft === null) isOwnClock = shouldRun;
      if (isOwnClock && shouldRun !== (msLeft !== null))
        session.sendUnlessOvertaken({ action: shouldRun ? 'start-clock' : 'stop-clock' });
      else timer = setTimeout(() => proceed(session.view()), DIALOG_CHECK_MS);
    }
  }

  /** @type {(round: Wire.TwentyFour, before?: Wire.TwentyFour) => void} */
  function show(round, before) {
    const open = uncovered !== null && round.seats[uncovered].hand ? uncovered : null;
    const isShared = humans.length > 1;
    if (isShared) uncovered = open;
    // On a shared screen the cards go down with the turn, and only its review stays.
    const faceDown = { ...round, seats: round.seats.map((seat) => ({ ...seat, hand: null })) };
    const isTryHidden = !round.openTries && open !== round.turn;
    board.show(isTryHidden ? { ...round, draft: NO_DRAFT } : round);
    hand.show(isShared && open !== round.turn ? faceDown : round, open);
    main.classList.toggle('over', round.turn === null);
    redraw(cover, coverFor(round, open));
    fill(log, round.turns.map((turn) => logRow(round.game, turn)).reverse());
    if (before && before.game.revision !== round.game.revision && !document.querySelector('dialog')) offerTyping();
    proceed(round);
  }

  const confirm = () => (isOnControl() ? false : document.getElementById('next')?.click());
  /** @param {string} key */
  const pick = (key) => document.getElementById(`card-${Number(key) - 1}`)?.click();
  const main = h(
    'main',
    {},
    h('div', 'card-middle', board.seats, board.middle, hand.node, cover),
    h('section', 'card-log panel', h('h2', 'label', t('points-log')), log, noticePlace()),
  );
  show(first);
  return {
    node: cardTable(first.game, [], main),
    keys: [
      { keys: ['Enter'], run: confirm, help: t('points-key-enter') },
      {
        keys: [...'123456'],
        caption: '1 – 6',
        run: (key) => session.view().moves.includes('discard') && pick(key),
        help: t('points-key-discard'),
      },
    ],
    shown() {
      offerTyping();
      session.start();
    },
    changed: session.follow,
    closed() {
      session.close();
      clearTimeout(timer);
      board.stop();
      // It may be in the bin by now, and then has no clock to stop.
      session.send({ action: 'stop-clock' }).catch(() => {});
    },
  };
}

/** @type {(game: Wire.CardGame, turn: Wire.PointsTurn) => HTMLElement} */
function logRow(game, turn) {
  const [points, what] =
    turn.deed === 'scored' ? [`+${turn.score.total}`, turn.expression] : ['', t(`deed-${turn.deed}`)];
  return h('li', {}, h('span', 'clip', shortName(game, turn.seat)), h('span', {}, points), h('span', 'fine', what));
}
