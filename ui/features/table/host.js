// The host's corrections: one person at a time, in a dialog that stays open and says what was changed.

import { api } from '../../core/commands.js';
import { art, h, loadStylesheet, redraw } from '../../core/dom.js';
import { loadMessages, t } from '../../core/i18n.js';
import { at } from '../../core/moves.js';
import { button, textInput, toolButton } from '../../widgets/controls.js';
import { openDialog, openFormDialog } from '../../widgets/dialog.js';
import { form, submitButton } from '../../widgets/form.js';
import { hasNamesake, playerName } from '../../widgets/names.js';
import { entryText, total } from '../results/index.js';
import { pickPerson } from '../seats/index.js';
import { createCustomsPicker } from '../terms/index.js';
import { showRows } from './handheld/handheld.js';
import { mayJoin } from './host-join.js';
import { personPanel } from './host-person.js';
import { titleThrows } from './host-title.js';
import { createLiveGame } from './live-game.js';

/** More people than this are listed in two columns. */
const ONE_COLUMN = 10;

export const loadHostDialogs = () =>
  Promise.all([loadMessages('host'), loadMessages('scoreboard'), loadStylesheet('features/table/host.css')]);

/** @param {string} gameId */
const readLog = (gameId) => Promise.all([api.gameLog({ gameId }), api.lastStep({ gameId })]);

/**
 * @param {Wire.Game} first
 * @param {{ seat?: number, send?: import('./live-game.js').Send }} [options] Without a seat, the last thrower's.
 */
export async function openHostDialog(first, { seat, send } = {}) {
  const live = createLiveGame(first, { read: readLog, draw, send });
  const [people, person, title] = [h('ol', 'host-people'), h('section', 'host-person'), h('section', 'host-title')];
  const news = h('div', { class: 'host-news', role: 'status' });
  /** @type {Wire.Tier | null} A prize that is waiting to be told whom it goes to. */
  let passing = null;
  let undone = { text: '', revision: -1 };

  /** @type {(game: Wire.Game, details: [Wire.LogEntry[], Wire.LogEntry[]]) => void} */
  function draw(game, [log, lastStep]) {
    const throws = log.filter((entry) => entry.entry === 'throw');
    // An undo can take away the newcomer who was being shown.
    if (seat === undefined || seat >= game.players.length) seat = throws[throws.length - 1]?.seat ?? game.turn ?? 0;
    if (passing && game.players[seat].prizes[passing] === 0) passing = null;
    people.classList.toggle('many', game.players.length > ONE_COLUMN);
    redraw(
      people,
      game.players.map((_, own) => personButton(game, own, own === seat, () => show(own))),
    );
    redraw(person, personPanel(live, seat, { tier: passing, choose: (tier) => show(seat, tier) }));
    redraw(title, game.ranking ? h('p', 'fine', t('host-ranked')) : titleThrows(live, log));
    const change = correctionText(game, lastStep);
    redraw(
      news,
      h(
        'div',
        {},
        undone.revision === game.revision && h('p', 'fine', t('host-undone', { what: undone.text })),
        change
          ? h('p', 'host-change', t('host-latest', { what: change }))
          : undone.revision !== game.revision && h('p', 'fine', t('host-text')),
      ),
      change && toolButton('undo', t('undo'), () => undo(change), { id: 'host-undo', class: 'button' }),
    );
    newcomer.hidden = game.status !== 'playing';
    customs.hidden = newcomer.hidden || Boolean(game.ranking);
  }

  /** @type {(shown: number | undefined, tier?: Wire.Tier | null) => Promise<void>} */
  async function show(shown, tier = null) {
    [seat, passing] = [shown, tier];
    await live.refresh();
    if (!tier) showRows(`#host-seat-${seat}`);
  }

  /** @param {string} text */
  const undo = (text) =>
    live.run(async (game) => {
      const earlier = await api.undo(at(game));
      undone = { text, revision: earlier.revision };
      return earlier;
    });

  async function join() {
    // Someone picked from the known people is no slip, whatever their name.
    if (!picked() && !(await mayJoin(live.game(), name.value))) return;
    const who = { name: name.value, personId: picked(), bigTable: true };
    // A seat is wanted whatever has just been thrown.
    await live.run(async ({ id }) => api.hostAction({ ...at(await api.game({ gameId: id })), action: 'join', ...who }));
    name.value = '';
    await show(live.game().players.length - 1);
  }

  await loadHostDialogs();
  const name = textInput({ id: 'newcomer', placeholder: t('host-newcomer'), 'aria-label': t('host-newcomer') });
  const picked = pickPerson(name, { taken: () => live.game().players.map(({ personId }) => personId) });
  const newcomer = form(
    { submit: join, blame: () => name },
    h('div', 'host-row', name, submitButton(t('host-join'), { id: 'join', class: 'button' })),
  );
  const customs = toolButton('book', t('host-customs'), () => openCustoms(live), { id: 'host-customs' });
  await live.refresh();
  const dialog = openDialog(
    { title: t('host'), className: 'host wide' },
    h('div', 'host-body', h('div', 'host-table', people, newcomer, customs), h('div', 'dialog-scroll', person, title)),
    news,
  );
  live.followWhileOpen(dialog);
  document.getElementById(`host-seat-${seat}`)?.focus();
  showRows(`#host-seat-${seat}`);
}

/** @type {(game: Wire.Game, seat: number, isShown: boolean, choose: () => unknown) => HTMLElement} */
function personButton(game, seat, isShown, choose) {
  const { presence, prizes } = game.players[seat];
  const name = playerName(game, seat);
  const label = [
    h('span', 'clip', name),
    game.zhuangyuan?.seat === seat && art('hat'),
    !game.ranking && h('b', {}, total(prizes)),
  ];
  const state = {
    'aria-pressed': String(isShown),
    'data-presence': presence,
    'data-namesake': hasNamesake(game, seat) && seat + 1,
  };
  return h('li', {}, button(label, choose, { id: `host-seat-${seat}`, title: name, ...state }));
}

/**
 * What the latest step changed, unless it was play itself, which is not undone from here.
 * @param {Wire.Game} game
 * @param {Wire.LogEntry[]} step
 */
function correctionText(game, step) {
  if (step.some(({ entry }) => entry === 'share')) return t('host-shared');
  return step
    .flatMap((entry) => (entry.entry === 'throw' || entry.entry === 'stop' ? [] : [entryText(game, entry)]))
    .join(' · ');
}

/** @param {import('./live-game.js').LiveGame} live */
async function openCustoms(live) {
  const { rules, ending, laps, customs } = live.game();
  const card = await api.rulesCard({ rules });
  const { customsInPlay } = await api.tableTerms({ ending, laps, customs: card.customs.map(({ name }) => name) });
  const offered = card.customs.filter(({ name }) => customsInPlay.includes(name));
  const picker = await createCustomsPicker({ ...card, customs: offered }, customs);
  const isChanged = () => String([...picker.read()].sort()) !== String([...customs].sort());
  const save = () => live.run((game) => api.hostAction({ ...at(game), action: 'customs', customs: picker.read() }));
  openFormDialog(
    { title: t('customs'), className: 'wide', isChanged, submit: () => (isChanged() ? save() : undefined) },
    h('p', 'fine', t('host-customs-text')),
    h('div', 'dialog-scroll', picker.node),
    h('div', 'actions', submitButton(t('save'), { id: 'save-customs' })),
  );
}
