// Filling in a sheet on a phone.

import { h } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { button, checkbox } from '../../../widgets/controls.js';
import { form, submitButton } from '../../../widgets/form.js';
import { playerName } from '../../../widgets/names.js';
import { createResultGrid } from '../../result-grid/index.js';
import { TIERS, total } from '../../results/index.js';

/**
 * @typedef {object} Start What the sheet opens with, where that is not how the game stands.
 * @property {Wire.Prizes[]} [prizes]
 * @property {Wire.Zhuangyuan | null} [champion]
 * @property {boolean} [onlyChampion]
 * @property {Wire.TableResult} [result] A sheet that the host did not take, in place of those three.
 * @property {import('./outbox.js').Entry[]} [replaces] The waiting calls that it stands in for.
 * @property {string} [note]
 */

const NOTHING = /** @type {Wire.Prizes} */ (Object.fromEntries(TIERS.map((tier) => [tier, 0])));

/**
 * @param {import('./screen.js').Desk} desk
 * @param {Wire.Game} game
 * @param {Start} start
 * @param {() => void} close
 */
export function createSheetForm({ outbox, table }, game, start, close) {
  const { result, replaces = [], champion = game.zhuangyuan } = start;
  const isContest = Boolean(table().ownGame) && table().ownGame?.id !== game.id;
  const hasPrizes = total(game.startPool) > 0;
  const late = isContest ? [] : table().guests.filter(({ seat, absent }) => seat === null && !absent);
  const names = [...game.players.map((_, seat) => playerName(game, seat)), ...late.map(({ name }) => name)];
  const typed = result?.prizes?.length ? result.prizes : start.prizes;
  const counts = typed ?? game.players.map(({ prizes }) => prizes);
  const holder = result ? result.holder : champion?.seat;

  const grid = createResultGrid(game, { pool: game.startPool });
  names.forEach((name) => grid.addRow(h('span', 'clip', name), name));
  grid.fillFrom({
    ...game,
    players: names.map((_, row) => ({ ...game.players[0], prizes: counts[row] ?? NOTHING })),
    zhuangyuan:
      typeof holder === 'number' && holder < names.length
        ? { dice: null, level: null, levelName: null, ...(!result && champion), seat: holder }
        : null,
  });
  if (result) grid.dice.defaultValue = result.dice ?? '';

  const isBrief = !hasPrizes || (result ? !result.prizes?.length : (start.onlyChampion ?? game.onlyChampion));
  const brief = checkbox(t('captain-only-champion'), isBrief, (isChecked) => grid.showCounts(!isChecked));
  brief.input.id = 'only-champion';
  grid.showCounts(!isBrief);

  function submit() {
    const sheet = { ...grid.read(), latecomers: late.map(({ number }) => number) };
    outbox.discard(replaces);
    outbox.add(game, { call: 'sheet', result: sheet });
    close();
  }

  return form(
    { className: 'sheet-form panel', submit, blame: grid.blame },
    start.note && h('p', 'sheet-note', start.note),
    hasPrizes && brief.node,
    grid.node,
    h(
      'div',
      'actions',
      button(t('cancel'), close, { id: 'close-sheet' }),
      submitButton(t('captain-send'), { id: 'send-sheet' }),
    ),
  );
}
