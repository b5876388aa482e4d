// Why the waiting calls are held up, and what the captain can do about it.

import { h } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { errorText, showNotice } from '../../../core/notice.js';
import { button } from '../../../widgets/controls.js';
import { shortName } from '../../../widgets/names.js';
import { entryText, tableName } from '../../results/index.js';
import { isAboutGuest, isTooLate } from './outbox.js';
import { throwRow, update, waitingRow } from './parts.js';

/** @typedef {import('./outbox.js').Entry} Entry */
/** @typedef {import('./outbox.js').Trouble} Trouble */

/**
 * @param {import('./screen.js').Desk} desk
 * @param {(game: Wire.Game, start: import('./sheet-form.js').Start) => void} editSheet
 */
export function createTrouble({ outbox, table, game, games, send }, editSheet) {
  const node = h('section', { class: 'held-up panel', role: 'alert' });
  const gameOf = (/** @type {Entry} */ entry) => games().find(({ id }) => id === entry.game.id);
  const isPlay = (/** @type {Entry} */ { call }) => call.call === 'throw' || call.call === 'undo';
  /** @param {Entry} entry The calls that build on one another with it, which a sheet does not. */
  const alongWith = (entry) => outbox.all().filter((own) => own.game.id === entry.game.id && own.call.call !== 'sheet');
  /** @param {Entry} entry The calls that stand or fall with it. */
  const heldWith = (entry) => (isPlay(entry) ? alongWith(entry).filter(isPlay) : [entry]);

  /** @param {Entry[]} gone */
  function discard(gone) {
    const before = outbox.all();
    outbox.discard(gone);
    const action = button(t('undo'), () => outbox.retry(before), { id: 'undo-discard' });
    showNotice(t('captain-discarded', { count: gone.length }), { action });
  }

  /** @type {(entry: Entry, onto: Wire.Game) => void} An undo would now take back somebody else's throw. */
  function addAnyway(entry, { id, revision }) {
    const calls = alongWith(entry);
    const undos = calls.filter(({ call }) => call.call === 'undo');
    const kept = calls.filter((own) => !undos.includes(own));
    outbox.retry(kept.map((own, index) => ({ ...own, game: { id, revision }, after: kept[index - 1]?.id })));
    outbox.discard(undos);
    if (undos.length > 0) showNotice(t('captain-undos-left-out'));
  }

  /** @type {(entry: Entry, onto: Wire.Game) => Promise<void>} */
  async function addToSheet(entry, onto) {
    const replaces = alongWith(entry);
    const calls = replaces.map(({ call }) => call);
    /** @type {Wire.CaptainsAnswer & { answer: 'draft' }} */
    const draft = await send(entry.game, { do: 'draft-sheet', after: entry.after, calls }, { once: true });
    const note = t('captain-draft', { unused: draft.unused });
    editSheet(onto, { prizes: draft.prizes, champion: draft.champion, replaces, note });
  }

  /** @param {Trouble} trouble The way to keep the calls, if there is one. */
  function wayOn(trouble) {
    const { entry, error } = trouble;
    const [own, now, primary] = [gameOf(entry), game(), { id: 'keep-calls', class: 'button primary' }];
    if (entry.call.call === 'sheet') {
      const start = { result: entry.call.result, replaces: [entry] };
      return own && button(t('captain-look-over'), () => editSheet(own, start), primary);
    }
    if (error)
      return heldWith(entry).length > 1 && button(t('captain-skip'), () => discard([entry]), { id: 'skip-call' });
    if (!isPlay(entry)) return own && button(t('captain-withdraw-anyway'), () => addAnyway(entry, own), primary);
    if (own && isTooLate(trouble)) return button(t('captain-add-to-sheet'), () => addToSheet(entry, own), primary);
    if (!now || now.turn === null || heldWith(entry).every(({ call }) => call.call === 'undo')) return null;
    return [
      h('p', 'fine', t('captain-add-from', { name: shortName(now, now.turn) })),
      button(t('captain-add-anyway'), () => addAnyway(entry, now), primary),
    ];
  }

  /** @type {(entry: Entry, clash: Wire.CaptainsAnswer & { answer: 'clash' }) => HTMLElement[]} */
  function meanwhile(entry, { added, undone }) {
    const own = gameOf(entry);
    if (!own || added.length + undone === 0) return [];
    const row = (/** @type {Wire.LogEntry} */ step) =>
      step.entry === 'throw' ? throwRow(own, step) : h('li', {}, entryText(own, step));
    return [
      h('h3', 'label', t('captain-meanwhile')),
      h('ol', 'noted', undone > 0 && h('li', {}, t('captain-undone-meanwhile', { count: undone })), added.map(row)),
    ];
  }

  /** @type {(entry: Entry, listed: [number, string, string | null][]) => import('../../../core/dom.js').Child[]} */
  function question(entry, listed) {
    /** @param {{ guest?: number, namesake?: boolean }} answer */
    const reply = (answer) => {
      const amended = /** @type {Wire.CaptainsCall} */ ({ ...entry.call, ...answer });
      outbox.retry(outbox.all().map((own) => (own.id === entry.id ? { ...own, call: amended } : own)));
    };
    /** @param {[number, string, string | null]} guest */
    const option = ([guest, place, group]) => {
      const isOwn = table().guests.some(({ number }) => number === guest);
      const where = [isOwn ? t('captain-this-table') : tableName(place), group].filter(Boolean).join(' · ');
      return button(t('captain-who-listed', { where }), () => reply({ guest }), { id: `listed-${guest}` });
    };
    return [
      h('h2', {}, t('captain-who', { name: entry.name })),
      ...listed.map(option),
      button(t('captain-who-namesake'), () => reply({ namesake: true }), { id: 'namesake' }),
      button(t('cancel'), () => outbox.discard([entry]), { id: 'discard-calls', class: 'button quiet' }),
    ];
  }

  /** @param {Trouble} trouble */
  function draw(trouble) {
    const { entry, answer, error } = trouble;
    if (answer?.answer === 'who') return question(entry, answer.listed);
    const [held, clash] = [heldWith(entry), answer?.answer === 'clash' ? answer : null];
    return [
      h('h2', {}, clash ? t(`captain-clash-${clash.reason}`) : t('captain-refused')),
      error && h('p', {}, errorText(error)),
      clash && meanwhile(entry, clash),
      !isAboutGuest(entry) && h('h3', 'label', t('captain-held', { count: held.length })),
      h(
        'ol',
        'noted',
        held.map((own) => waitingRow(table().card, own)),
      ),
      wayOn(trouble),
      button(t('captain-discard', { count: held.length }), () => discard(heldWith(entry)), { id: 'discard-calls' }),
    ];
  }

  return {
    node,
    /** @param {boolean} isBeingSettled The sheet that will settle it is open. */
    show(isBeingSettled) {
      const trouble = isBeingSettled ? undefined : outbox.trouble();
      const isNew = trouble && node.hidden;
      if (node.hidden !== !trouble) node.hidden = !trouble;
      if (!trouble) return;
      const { entry, answer, error } = trouble;
      const state = [entry.id, answer, error, outbox.all().length, games().map(({ id, revision }) => [id, revision])];
      update(node, state, () => draw(trouble));
      if (isNew) node.scrollIntoView({ block: 'nearest' });
    },
  };
}
