// Who is champion: the host chooses among the champion's throws, or puts right one that was noted wrongly.

import { art, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button, field, select, textInput, toolButton } from '../../widgets/controls.js';
import { openFormDialog } from '../../widgets/dialog.js';
import { submitButton } from '../../widgets/form.js';
import { playerName, shortName } from '../../widgets/names.js';
import { diceRow } from '../../widgets/pieces.js';
import { titleThrowName } from '../results/index.js';

/** @typedef {import('./live-game.js').LiveGame} LiveGame */
/** @typedef {Wire.SeatThrow & { levelName: string | null, number?: number }} Counted One that the host named has no number. */

/** @type {(one: Wire.SeatThrow, other: { seat: number, dice: Wire.Dice | null } | null) => boolean} */
const isSame = (one, other) => one.seat === other?.seat && String(one.dice) === String(other.dice);

/** @param {Wire.LogEntry[]} log Answers the champion's throws that were not mistaken, newest first. */
function countedThrows(log) {
  /** @type {Counted[]} */
  const counted = [];
  for (const entry of log) {
    if (entry.entry === 'throw' && entry.tier === 'zhuangyuan' && entry.dice)
      counted.unshift({ ...entry, dice: entry.dice });
    if (entry.entry !== 'mend-crown') continue;
    const { mistaken, champion } = entry;
    if (mistaken)
      counted.splice(
        counted.findIndex((own) => isSame(own, mistaken)),
        1,
      );
    if (champion && !counted.some((own) => isSame(own, champion))) counted.unshift({ ...champion, levelName: null });
  }
  return counted;
}

/**
 * @param {LiveGame} live
 * @param {Wire.LogEntry[]} log
 */
export function titleThrows(live, log) {
  const game = live.game();
  const counted = countedThrows(log);
  // A person's second throw of the same faces would change nothing.
  const candidates = counted.filter((thrown) => counted.find((own) => isSame(own, thrown)) === thrown);
  /** @param {Counted} thrown */
  function row(thrown) {
    const { seat, dice, number } = thrown;
    const crown = () =>
      live.act(
        number ? { action: 'set-crown', number } : { action: 'mend-crown', champion: { seat, dice: dice.join('') } },
      );
    return h(
      'li',
      {},
      h('span', 'clip', playerName(game, seat)),
      h('small', 'fine', number ? titleThrowName(game, thrown) : t('host-named')),
      diceRow(dice),
      isSame(thrown, game.zhuangyuan)
        ? h('span', 'host-holder', art('hat'), t('host-holder'))
        : button(t('host-crown'), crown, { id: `set-crown-${number ?? `${seat}-${dice.join('')}`}` }),
    );
  }
  const mend = toolButton('edit', t('host-mend-open'), () => openMending(live, candidates), { id: 'mend-crown' });
  return [h('header', {}, h('h3', 'label', t('host-throws')), mend), h('ul', {}, candidates.map(row))];
}

/**
 * It starts on the champion's own throw, so that only what was wrong needs changing.
 * @param {LiveGame} live
 * @param {Counted[]} throws
 */
function openMending(live, throws) {
  const game = live.game();
  const holder = game.zhuangyuan;
  const held = throws.findIndex((thrown) => isSame(thrown, holder));
  /** @type {[string, string][]} */
  const noted = throws.map(({ seat, dice }, index) => [String(index), `${shortName(game, seat)} · ${dice.join('')}`]);
  /** @type {[string, string][]} */
  const seats = game.players.map((_, seat) => [String(seat), shortName(game, seat)]);
  const mistaken = select([...noted, ['-1', t('host-mend-none')]], String(held), () => {}, { id: 'mistaken' });
  const champion = select([...seats, ['', t('host-mend-vacant')]], String(holder?.seat ?? ''), showFaces, {
    id: 'champion',
  });
  const faces = textInput({ id: 'champion-faces', value: holder?.dice?.join('') ?? '', inputmode: 'numeric' });

  function showFaces() {
    faces.disabled = champion.value === '';
  }

  function submit() {
    const wrong = throws[Number(mistaken.value)];
    const named = champion.value ? { seat: Number(champion.value), dice: faces.value.normalize('NFKC').trim() } : null;
    const isAsItWas = named?.seat === holder?.seat && named?.dice === holder?.dice?.join('');
    if (isAsItWas && (!wrong || isSame(wrong, holder))) return undefined;
    return live.act({
      action: 'mend-crown',
      mistaken: wrong && { seat: wrong.seat, dice: wrong.dice.join('') },
      champion: named,
    });
  }

  showFaces();
  openFormDialog(
    { title: t('host-mend'), className: 'host-mend', submit, blame: () => !faces.disabled && faces },
    h('p', 'fine', t('host-mend-text')),
    throws.length > 0 && field(t('host-mend-mistaken'), mistaken),
    h('div', 'host-mend-now', field(t('host-mend-champion'), champion), field(t('host-mend-faces'), faces)),
    h('div', 'actions', submitButton(t('save'), { id: 'save-champion' })),
  );
}
