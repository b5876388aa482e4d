// Typing in, correcting and withdrawing the sheet of a table, a contest or a heat.

import { api } from '../../../core/commands.js';
import { fill, h, loadStylesheet } from '../../../core/dom.js';
import { loadMessages, t } from '../../../core/i18n.js';
import { at } from '../../../core/moves.js';
import { showNotice } from '../../../core/notice.js';
import { button, checkbox, toolButton } from '../../../widgets/controls.js';
import { confirmFirst, mayLeave, openFormDialog } from '../../../widgets/dialog.js';
import { submitButton } from '../../../widgets/form.js';
import { playerName } from '../../../widgets/names.js';
import { tableName, total } from '../../results/index.js';
import { editGuest } from '../guests/edit.js';
import { loadLists } from '../guests/lists.js';
import { createSheetForm, hasPrizes, loadSheet } from './sheet-form.js';

/** @param {Wire.Game} game */
function sheetName(game) {
  if (!game.banquet?.table) return t('banquet-final');
  const table = tableName(game.banquet.table);
  return hasPrizes(game) ? table : t('table-contest', { table });
}

/** @param {Wire.Game} game Where what is filled in comes from, and what saving does. */
function origin({ byHand, rolls, status }) {
  if (byHand) return t('sheet-correcting');
  if (rolls === 0) return '';
  return t(status === 'playing' ? 'sheet-from-play' : 'sheet-from-throws', { count: rolls });
}

/**
 * What is allowed but is more often a slip.
 * @param {Wire.Game} game
 * @param {{ prizes: Wire.Prizes[], holder: number | null }} result
 */
function doubtsAbout(game, { prizes, holder }) {
  const left = prizes.length > 0 ? total(game.startPool) - prizes.reduce((sum, own) => sum + total(own), 0) : 0;
  const given = (/** @type {Wire.Tier} */ tier) => prizes.reduce((sum, own) => sum + own[tier], 0);
  // Too many of a prize is refused, and that should be heard first.
  if (game.tiers.some((tier) => given(tier) > game.startPool[tier])) return [];
  return [left > 0 && t('sheet-left', { count: left }), holder === null && t('sheet-no-champion')];
}

/** @type {(id: string, gameId: string, table: string) => Promise<string | undefined>} If the game is a table's own. */
async function contestWinner(id, gameId, table) {
  const { tables } = await api.banquet({ id, states: ['done'], search: table });
  return tables.find((own) => own.ownGameId === gameId && own.isContest)?.champion?.name;
}

/**
 * @param {import('../guests/changes.js').Owner} owner
 * @param {string} gameId
 * @param {number | null} table Null in the final.
 * @param {object} [options]
 * @param {(onlyChampion: boolean) => unknown} [options.saved]
 * @param {(onlyChampion: boolean) => unknown} [options.skipped] Offers to pass on to another sheet.
 * @param {boolean} [options.onlyChampion] How a new sheet starts.
 */
export async function enterSheet(owner, gameId, table, { saved, skipped, onlyChampion = false } = {}) {
  const load = () => loadSheet(owner.id, gameId, table);
  await Promise.all([loadLists(), loadMessages('banquet-play'), loadStylesheet('features/banquet/play/sheet.css')]);
  let sheet = await load();
  let fields = createSheetForm(sheet);
  /** The result about which the user has been warned. */
  let doubted = '';
  const [name, isForPrizes] = [sheetName(sheet.game), hasPrizes(sheet.game)];
  const [source, keys] = [h('p', 'fine', origin(sheet.game)), h('p', 'fine sheet-keys')];
  const warning = h('p', { class: 'sheet-warning', role: 'alert' });
  const body = h('div', { class: 'sheet-body', oninput: () => fill(warning) }, fields.node);
  const brief = checkbox(t('sheet-only-champion'), sheet.game.byHand ? sheet.game.onlyChampion : onlyChampion, begin);
  brief.input.id = 'only-champion';

  function begin() {
    const hasCounts = isForPrizes && !brief.input.checked;
    fields.showCounts(hasCounts);
    dialog.classList.toggle('wide', hasCounts);
    fields.grid.focus();
    fill(keys, hasCounts ? t('sheet-keys') : t('sheet-keys-champion'));
  }

  /** Catches up with a table that threw on, or whose guests changed, and keeps what was typed. */
  async function catchUp() {
    const [latest, earlier] = [await load(), fields];
    if (JSON.stringify(latest) === JSON.stringify(sheet)) return false;
    [sheet, fields] = [latest, createSheetForm(latest)];
    fields.keepTyped(earlier);
    fill(body, fields.node);
    fill(source, origin(sheet.game));
    begin();
    return true;
  }

  /** @param {string[]} sentences */
  function warn(...sentences) {
    fill(
      warning,
      [...sentences, t('sheet-save-again')].map((text) => h('span', {}, text)),
    );
    return false;
  }

  /** @param {typeof saved} next Any next sheet opens first, so that no key reaches the screen in between. */
  async function leaveFor(next) {
    await next?.(brief.input.checked);
    dialog.close();
  }

  async function save() {
    if (await catchUp()) return warn(t('sheet-changed'));
    const result = fields.read();
    const wasVacantAt = !sheet.game.zhuangyuan && result.holder !== null && sheet.game.banquet?.table;
    const overruled = wasVacantAt && (await contestWinner(owner.id, gameId, wasVacantAt));
    const doubts = doubtsAbout(sheet.game, result).flatMap((doubt) => doubt || []);
    if (overruled) doubts.push(t('sheet-overrules-contest', { name: overruled }));
    const isWarned = doubted === JSON.stringify(result);
    doubted = JSON.stringify(result);
    if (doubts.length > 0 && !isWarned) return warn(...doubts);

    fill(warning);
    const game = await api.enterResult({ ...at(sheet.game), ...result });
    await leaveFor(saved);
    await owner.refresh();
    const champion = game.zhuangyuan && playerName(game, game.zhuangyuan.seat);
    showNotice(champion ? t('sheet-saved', { sheet: name, name: champion }) : t('sheet-saved-vacant', { sheet: name }));
    return true;
  }

  async function withdraw() {
    const text = sheet.game.typedOver ? t('sheet-withdraw-to-throws') : t('sheet-withdraw-text');
    if (!(await confirmFirst({ title: t('sheet-withdraw'), text, action: t('sheet-withdraw') }))) return;
    await api.withdrawResult({ gameId });
    dialog.close();
    await owner.refresh();
    showNotice(t('sheet-withdrawn', { sheet: name }));
  }

  async function skip() {
    if (await mayLeave(dialog)) await leaveFor(skipped);
  }

  const addLatecomer = () => editGuest(owner, null, { table: table ?? undefined, saved: catchUp });
  const dialog = openFormDialog(
    {
      title: t('sheet-title', { sheet: name }),
      className: 'score-sheet',
      submit: save,
      blame: (error) => fields.grid.blame(error),
    },
    h('div', 'sheet-head', source, isForPrizes && brief.node),
    body,
    keys,
    warning,
    h(
      'div',
      'actions',
      isForPrizes && toolButton('plus', t('sheet-add'), addLatecomer, { id: 'add-latecomer' }),
      sheet.game.byHand && toolButton('undo', t('sheet-withdraw'), withdraw, { id: 'withdraw' }),
      h('span', 'sheet-gap'),
      skipped && button(t('sheet-skip'), skip, { id: 'skip-sheet' }),
      submitButton(skipped ? t('sheet-save-next') : t('save'), { id: 'save' }),
    ),
  );
  begin();
}
