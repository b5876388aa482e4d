// The pad, what is waiting and what has counted, and how the table stands.

import { REPEATS } from '../../../core/action.js';
import { fill, h } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { showNotice } from '../../../core/notice.js';
import { button, toolButton } from '../../../widgets/controls.js';
import { shortName } from '../../../widgets/names.js';
import { emptyPage } from '../../../widgets/pieces.js';
import { isContest } from '../../results/index.js';
import { createPad } from '../pad.js';
import { roundText } from '../round.js';
import { createScoreboard } from '../scoreboard.js';
import { undoneText } from '../undone.js';
import { isAboutGuest } from './outbox.js';
import { throwRow, update, waitingRow } from './parts.js';

/** Of the waiting calls, the latest. The heading counts them all. */
const MOST_LISTED = 12;
const NAME_LETTERS = 15;

/** @typedef {import('./outbox.js').Entry} Entry */

/**
 * Reads the waiting calls as a stack on top of the throws that have counted.
 * @param {Entry[]} waiting
 * @returns {{ throws: Entry[], undos: number, isCovered: boolean }} The waiting throws that stand, how many counted
 *   ones are to be undone, and whether a guest came or went after those.
 */
function stack(waiting) {
  /** @type {Entry[]} */
  const throws = [];
  let undos = 0;
  for (const entry of waiting) {
    if (entry.call.call === 'throw') throws.push(entry);
    else if (entry.call.call === 'undo' && !throws.pop()) undos += 1;
  }
  return { throws, undos, isCovered: waiting.some(isAboutGuest) };
}

/** @param {import('./screen.js').Desk} desk */
export function createThrows(desk) {
  const node = h('div', 'phone-table');
  /** @type {{ id: string | undefined, show: (game: Wire.Game) => void } | undefined} */
  let play;

  function show() {
    const game = desk.game();
    if (!play || play.id !== game?.id) {
      const made = game && createPlay(desk, game);
      fill(node, made?.nodes ?? emptyPage(t('phone-captain'), t('phone-waiting')));
      play = { id: game?.id, show: made?.show ?? (() => {}) };
    }
    if (game) play.show(game);
  }

  return { node, show };
}

/**
 * @param {import('./screen.js').Desk} desk
 * @param {Wire.Game} game
 */
function createPlay({ outbox, table, open, game: latest }, game) {
  const pad = createPad(game, record);
  pad.node.classList.toggle('title-only', isContest(game));
  const board = createScoreboard(game, { title: h('p'), length: h('p'), toggle: h('p') }, { onSeat() {} });
  const [turn, list] = [h('div', { class: 'captain-turn', role: 'status' }), h('ol', 'noted')];
  const undoButton = toolButton('undo', t('phone-undo'), undo, { id: 'undo', class: 'button', ...REPEATS });
  const toSheet = button(t('captain-to-sheet'), () => open('sheet'), { id: 'to-sheet' });
  const waiting = () => outbox.waiting().filter((entry) => entry.game.id === game.id);

  /** @param {import('../pad.js').Note} note */
  function record(note) {
    const { dice, seat } = note(game);
    outbox.add(latest(), { call: 'throw', dice, seat }, seat === undefined ? undefined : shortName(game, seat));
  }

  /** A waiting throw, or else one that has counted. */
  function nextToUndo() {
    const { throws, undos, isCovered } = stack(waiting());
    const entry = throws.pop();
    if (entry) return entry.isSent && isCovered ? {} : { entry };
    return isCovered || undos >= table().undoable ? {} : { outcome: table().recent[undos] };
  }

  function undo() {
    if (pad.isStarted()) return pad.clear();
    const { entry, outcome } = nextToUndo();
    if (entry && !entry.isSent) outbox.discard([entry]);
    else if (entry || outcome) outbox.add(latest(), { call: 'undo' });
    else return showNotice(t('captain-nothing-to-undo'));
    // Without the link, the list shows it as waiting.
    if (outcome && outbox.isUp()) showNotice(undoneText(game, [{ entry: 'throw', ...outcome }]));
  }

  /** @param {number} count */
  function heading(count) {
    if (count > 0) return [h('h2', 'clip', t('captain-waiting', { count })), h('p', 'fine', t('captain-waiting-text'))];
    const text =
      game.turn === null ? t('table-over') : t('table-turn', { name: shortName(game, game.turn, NAME_LETTERS) });
    return [h('h2', 'clip', text), h('p', 'fine', game.byHand ? t('captain-by-sheet') : roundText(game))];
  }

  /** @param {Wire.Game} now */
  function show(now) {
    game = now;
    const [entries, { recent, card }] = [waiting(), table()];
    const { undos, throws } = stack(entries);
    // Only the host can say whose turn it is after the waiting calls.
    pad.show(entries.length > 0 ? { ...game, turn: null } : game);
    pad.node.hidden = game.turn === null;
    pad.node.classList.toggle('behind', entries.length > 0);
    toSheet.hidden = game.turn !== null;
    undoButton.hidden = game.byHand;
    update(turn, [entries.length, game], () => heading(entries.length));
    const isListed = (/** @type {Entry} */ entry) =>
      entry.call.call === 'throw' ? throws.includes(entry) : entry.call.call !== 'undo';
    const shown = entries.filter(isListed).slice(-MOST_LISTED);
    update(list, [shown.map(({ id }) => id), undos, recent, game.players], () => [
      ...shown.reverse().map((entry) => waitingRow(card, entry)),
      ...recent.map((outcome, index) => throwRow(game, outcome, index < undos ? 'undoing' : '')),
    ]);
    // A long list of players would scroll to whose turn it is, and away from the pad.
    board.show({ ...game, turn: null }, new Set());
  }

  return { nodes: [turn, pad.node, toSheet, undoButton, list, board.crown, board.pool, board.players], show };
}
