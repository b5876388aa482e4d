// One player's own cards, and building an expression from them by tapping or typing.

import { REPEATS } from '../../core/action.js';
import { fill, h, redraw } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { errorText } from '../../core/notice.js';
import { button, iconButton, keyCap, textInput, toolButton } from '../../widgets/controls.js';
import { form, NOTHING_TO_LOSE, submitButton } from '../../widgets/form.js';
import { numberCard } from './cards.js';

/** @type {Wire.Sign[]} */
const SIGNS = ['+', '−', '×', '÷', '(', ')'];

/** @param {{ act: (action: Wire.PointsAction) => Promise<unknown>, hint: () => Promise<Wire.Hint> }} backend */
export function createHand({ act, hint }) {
  /** @type {Wire.TwentyFour} */
  let round;
  /** @type {number | null} */
  let seat = null;
  /** @type {Wire.Hint | null} */
  let hinted = null;
  /** What shows beside the cards while nothing is refused. */
  let advice = '';
  /** @type {Promise<unknown> | undefined} The latest tap, which the field may not show yet. */
  let tapping;
  let [position, drawn] = ['', ''];

  const [cards, moves, remark] = [
    h('div', 'points-cards'),
    h('div', 'actions'),
    h('p', { class: 'points-remark', role: 'status' }),
  ];
  const input = textInput({
    id: 'expression',
    placeholder: t('points-type'),
    'aria-label': t('points-type'),
    autocapitalize: 'off',
  });
  input.addEventListener('input', () => attempt({ action: 'type', text: input.value }));
  const signs = SIGNS.map((sign) =>
    button(sign, () => tap({ action: 'sign', sign }), { 'data-sign': sign, ...REPEATS }),
  );
  const erase = iconButton('back', t('points-erase'), () => tap({ action: 'erase' }), { id: 'erase', ...REPEATS });
  const builder = h('div', 'builder', h('div', 'signs', signs, erase), input);
  // The backend keeps the expression as it is typed.
  const node = form({ className: 'points-hand', submit, ...NOTHING_TO_LOSE }, remark, cards, builder, moves);

  /** @param {Wire.PointsAction} action A refusal is part of the game, so it shows beside the cards. */
  async function attempt(action) {
    const asked = position;
    const refusal = await act(action).then(() => null, errorText);
    if (asked === position) fill(remark, refusal ? h('span', 'misfit', refusal) : advice);
  }

  /** @param {Wire.PointsAction} action */
  function tap(action) {
    tapping = attempt(action).then(() => (input.value = round.draft.text));
  }

  /** @param {Wire.PointsMove} chosen */
  const move = (chosen) => attempt({ action: 'move', chosen });

  async function submit() {
    await tapping;
    if (builder.classList.contains('shut')) return;
    await move({ move: 'play', expression: input.value });
  }

  /** The first hint only lights the cards. */
  async function giveHint() {
    const [asked, again] = [position, hinted !== null];
    const answer = await hint();
    if (asked !== position) return;
    hinted = answer;
    advice = answer.best ? t(again ? 'points-hint-answer' : 'points-hint-cards', answer.best) : t('points-no-answer');
    fill(remark, advice);
    draw();
  }

  /** @param {Wire.PointsMoveKind} kind */
  function moveButtons(kind) {
    if (kind === 'discard') return [];
    if (kind !== 'play') return [button(t(`points-${kind}`), () => move({ move: kind }), { id: kind })];
    return [
      toolButton('hint', t('points-hint'), giveHint, { id: 'hint' }),
      submitButton([t('points-play'), keyCap('Enter')], { id: 'play' }),
    ];
  }

  function draw() {
    const open = round.turn === seat ? round.moves : [];
    /** @param {number} card */
    const choose = (card) =>
      open.includes('discard') ? move({ move: 'discard', card }) : tap({ action: 'pick', card });
    const held = (seat !== null && round.seats[seat].hand) || [];
    // Replacing a button between press and release would swallow the click.
    const state = JSON.stringify([open, held, hinted, round.draft.used]);
    if (state === drawn) return;
    drawn = state;
    const buttons = held.map((number, card) =>
      button(numberCard(number), () => choose(card), {
        id: `card-${card}`,
        class: hinted?.cards.includes(card) ? 'hinted' : null,
        disabled: open.length === 0,
        'aria-pressed': String(open.includes('play') && round.draft.used.includes(card)),
      }),
    );
    redraw(cards, buttons);
    redraw(moves, open.flatMap(moveButtons));
    builder.classList.toggle('shut', !open.includes('play'));
  }

  function openingRemark() {
    if (round.turn === seat && round.moves.includes('discard')) return t('points-discard');
    const review = seat !== null && round.seats[seat].review;
    if (!review) return '';
    return review.best ? t('points-review', review.best) : t('points-review-none');
  }

  return {
    node,
    focus: () => input.focus(),

    /** @type {(now: Wire.TwentyFour, own: number | null) => void} */
    show(now, own) {
      [round, seat] = [now, own];
      node.hidden = own === null;
      if (position !== `${now.game.revision} ${own}`) {
        position = `${now.game.revision} ${own}`;
        hinted = null;
        input.value = now.turn === own ? now.draft.text : '';
        advice = openingRemark();
        fill(remark, advice);
      }
      draw();
    },
  };
}
