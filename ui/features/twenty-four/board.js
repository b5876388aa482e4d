// What everyone sees: the seats, the deck, the expression being built and what the last one scored.

import { art, fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { createCountdown } from '../../widgets/countdown.js';
import { shortName } from '../../widgets/names.js';
import { cardBack, fan } from '../../widgets/playing-card.js';
import { seatName } from '../../widgets/seat-name.js';
import { play } from '../../widgets/sound/speaker.js';
import { SOUNDS } from '../../widgets/sound/synth.js';

const PART_GAP_S = 0.25;

/**
 * @param {Wire.TwentyFour} first
 * @param {() => unknown} [onTimeUp] Only the host acts on it.
 */
export function createBoard(first, onTimeUp) {
  const [seats, deck, draft, last] = ['points-seats', 'deck', 'draft', 'last-turn'].map((name) => h('div', name));
  const [prompt, clock] = [h('h2', { class: 'prompt', 'aria-live': 'polite' }), createCountdown()];
  let turnsShown = -1;

  return {
    seats,
    middle: h('div', 'points-middle', deck, prompt, clock.node, draft, last),
    stop: clock.stop,

    /** @type {(round: Wire.TwentyFour, own?: number | null) => void} `own` is a phone's seat. */
    show(round, own) {
      const { turns, deckSize, lastRound, msLeft, seconds } = round;
      fill(
        seats,
        round.seats.map((_, seat) => seatCard(round, seat, seat === own)),
      );
      fill(
        deck,
        deckSize > 0 && cardBack(),
        round.turn !== null && h('p', {}, lastRound ? t('points-last-round') : t('points-deck', { count: deckSize })),
      );
      fill(prompt, promptText(round));
      clock.run(msLeft === null ? null : seconds, { msLeft: msLeft ?? 0, onEnd: onTimeUp });
      fill(draft, round.turn === null ? [art('hat', 'hat pops'), ranking(round.game)] : draftLine(round.draft));
      last.hidden = Boolean(round.draft.text) || round.turn === null;
      if (turns.length === turnsShown) return;

      turnsShown = turns.length;
      const turn = turns[turns.length - 1];
      fill(last, turn && lastTurn(round.game, turn));
      if (turns.length === first.turns.length) return;
      play(
        round.turn === null
          ? SOUNDS.crowned()
          : turn.deed === 'scored'
            ? SOUNDS.prize(turn.score.parts.length + 1)
            : SOUNDS.nothing(),
      );
    },
  };
}

/** @param {Wire.TwentyFour} round */
function promptText({ game, turn, winners, moves }) {
  if (turn !== null)
    return t(moves.includes('discard') ? 'points-discarding' : 'points-turn', { name: shortName(game, turn) });
  if (game.players.length === 1) return t('points-solo-result', { score: game.players[0].score });
  const names = winners.map((seat) => shortName(game, seat)).join(' · ');
  return winners.length > 1 ? t('points-tie', { names }) : t('points-winner', { names });
}

/** @type {(round: Wire.TwentyFour, seat: number, isOwn: boolean) => HTMLElement} */
function seatCard({ game, seats, turn, winners }, seat, isOwn) {
  const { score, computer } = game.players[seat];
  const kind = computer ? t(`strength-${computer}`) : seats[seat].onPhone && t('points-on-phone');
  const tag = isOwn ? h('small', 'tag own', t('points-you')) : kind && h('small', 'tag', kind);
  return h(
    'section',
    {
      class: isOwn ? 'points-seat panel own-seat' : 'points-seat panel',
      'aria-current': (seat === turn || winners.includes(seat)) && 'true',
    },
    seatName(game, seat),
    h('b', {}, score),
    h('div', {}, fan(Array.from({ length: seats[seat].cards }, cardBack)), tag),
  );
}

/** @param {Wire.CardGame} game */
function ranking(game) {
  const seats = [...game.players.keys()].sort((a, b) => game.players[b].score - game.players[a].score);
  const rows = seats.map((seat) =>
    h('li', {}, h('span', 'clip', shortName(game, seat)), h('b', {}, game.players[seat].score)),
  );
  return h('ol', 'ranking panel', rows);
}

/** @param {Wire.DraftView} draft */
function draftLine({ text, value, score }) {
  if (!text) return [];
  return [
    h('span', 'expression', text, value !== null && h('span', score === null ? 'value' : 'value right', ` = ${value}`)),
    score !== null && h('span', 'part pops', t('points-worth', { score })),
  ];
}

/** @type {(game: Wire.CardGame, turn: Wire.PointsTurn) => HTMLElement[]} */
function lastTurn(game, turn) {
  const name = shortName(game, turn.seat);
  if (turn.deed !== 'scored') return [h('p', {}, `${name}: ${t(`deed-${turn.deed}`)}`)];
  const { parts, total } = turn.score;
  /** @type {(text: string, order: number, look: string) => HTMLElement} */
  const chip = (text, order, look) =>
    h('span', { class: `part pops ${look}`, style: { '--delay': `${order * PART_GAP_S}s` } }, text);
  const chips = parts.map(({ reason, count, points }, order) =>
    chip(`${t(`part-${reason}`, { count })} +${points}`, order, ''),
  );
  return [
    h('p', {}, `${name}: ${turn.expression}\u00a0=\u00a024`),
    h('div', {}, chips, chip(t('points-worth', { score: total }), parts.length, 'sum')),
  ];
}
