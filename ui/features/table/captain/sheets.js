// The table's sheet: sending it, correcting it and taking it back. A contest has one of its own.

import { fill, h } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { showNotice } from '../../../core/notice.js';
import { button } from '../../../widgets/controls.js';
import { shortName } from '../../../widgets/names.js';
import { diceRow } from '../../../widgets/pieces.js';
import { update } from './parts.js';
import { createSheetForm } from './sheet-form.js';

/** @param {import('./screen.js').Desk} desk */
export function createSheets(desk) {
  const { outbox, games, open } = desk;
  const [summary, editor] = [h('div', 'phone-table'), h('div')];
  const isEditing = () => editor.childElementCount > 0;

  /** @type {(game: Wire.Game, start?: import('./sheet-form.js').Start) => void} */
  function edit(game, start = {}) {
    fill(editor, createSheetForm(desk, game, start, close));
    open('sheet');
  }

  function close() {
    fill(editor);
    open();
  }

  /** @param {Wire.Game} game */
  function withdraw(game) {
    const { players, zhuangyuan: champion, onlyChampion } = game;
    const before = { prizes: players.map(({ prizes }) => prizes), champion, onlyChampion };
    const again = () => edit(games().find(({ id }) => id === game.id) ?? game, before);
    outbox.add(game, { call: 'withdraw-sheet' });
    showNotice(t('captain-withdrawn'), { action: button(t('undo'), again, { id: 'undo-withdraw' }) });
  }

  /** @type {(game: Wire.Game, index: number) => HTMLElement} */
  function card(game, index) {
    const isContest = index < games().length - 1;
    const [holder, suffix] = [game.zhuangyuan, isContest ? '-contest' : ''];
    const waiting = outbox.waiting().filter((entry) => entry.game.id === game.id);
    const heading = h('h2', 'label', t(`captain-sheet-title${suffix}`));
    if (waiting.length > 0) {
      const isSheet = waiting.some(({ call }) => call.call === 'sheet' || call.call === 'withdraw-sheet');
      const text = isSheet ? t('captain-sheet-waiting') : t('captain-sheet-behind', { count: waiting.length });
      return h('section', 'sheet-state panel', heading, h('p', {}, text));
    }
    const fillIn = button(t(game.byHand ? 'captain-correct' : 'captain-fill-in'), () => edit(game), {
      id: `edit-sheet${suffix}`,
      class: game.byHand || index > 0 ? 'button' : 'button primary',
    });
    const state = game.byHand ? 'sent' : game.status === 'finished' ? 'needless' : 'none';
    return h(
      'section',
      'sheet-state panel',
      heading,
      h('p', {}, t(`captain-sheet-${state}`)),
      game.byHand &&
        h('strong', {}, holder ? t('captain-champion', { name: shortName(game, holder.seat) }) : t('title-is-vacant')),
      game.byHand && holder?.dice && diceRow(holder.dice),
      fillIn,
      game.byHand && button(t('captain-withdraw'), () => withdraw(game), { id: `withdraw-sheet${suffix}` }),
    );
  }

  function show() {
    if (summary.hidden !== isEditing()) summary.hidden = isEditing();
    update(summary, [games(), outbox.waiting().map(({ id }) => id)], () =>
      games().length > 0 ? games().map(card) : h('p', 'sheet-state panel', t('phone-waiting')),
    );
  }

  return { node: h('div', {}, summary, editor), show, edit, isEditing };
}
