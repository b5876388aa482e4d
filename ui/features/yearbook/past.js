// Adding a game from before the app: its date, people, title holder and prizes.

import { REPEATS } from '../../core/action.js';
import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { go } from '../../core/router.js';
import { field, link, textInput, toolButton } from '../../widgets/controls.js';
import { form, submitButton } from '../../widgets/form.js';
import { createResultGrid } from '../result-grid/index.js';
import { topBar } from '../shell/index.js';

const FIRST_ROWS = 6;

/** @returns {Promise<import('../../core/router.js').Screen>} */
export async function open() {
  const [card, lastFestival] = await Promise.all([
    api.rulesCard({}),
    api.midAutumn({ year: new Date().getFullYear() - 1 }),
  ]);
  const date = textInput({ id: 'date', value: lastFestival, onchange: completeDate });
  const title = textInput({ id: 'title' });
  const grid = createResultGrid(card);
  /** @type {HTMLInputElement[]} */
  const names = [];
  const add = toolButton('plus', t('past-add'), () => addRow().focus(), REPEATS);

  /** People remember the year, not the day: a bare year becomes its Mid-Autumn date. */
  async function completeDate() {
    const text = date.value.normalize('NFKC').trim();
    date.value = /^\d{4}$/.test(text) ? ((await api.midAutumn({ year: Number(text) })) ?? text) : text;
  }

  function addRow() {
    const label = t('player-default', { number: names.length + 1 });
    const name = textInput({ 'aria-label': label });
    names.push(name);
    grid.addRow(name, label);
    add.disabled = names.length >= card.maxPlayers;
    return name;
  }

  async function save() {
    await completeDate();
    const { prizes, holder, dice } = grid.read();
    const rows = names.map((input, seat) => ({ name: input.value, prizes: prizes[seat], seat }));
    const players = rows.filter(
      (row) => row.name.trim() || row.seat === holder || Object.values(row.prizes).some(Boolean),
    );
    const seat = holder === null ? null : players.findIndex((row) => row.seat === holder);
    const game = await api.addPastGame({ date: date.value, title: title.value, players, holder: seat, dice });
    await go(`game/${game.id}`);
  }

  /** @param {Wire.AppError} error */
  function blame(error) {
    if (error.code === 'bad-date') return date;
    return error.code === 'player-count' ? names.find(({ value }) => !value.trim()) : grid.blame(error);
  }

  while (names.length < FIRST_ROWS) addRow();
  const main = h(
    'main',
    {},
    h('div', 'page-heading', h('div', {}, h('h1', 'heading', t('past-heading')), h('p', 'fine', t('past-text')))),
    form(
      { className: 'past-form panel', submit: save, blame },
      h('div', 'past-facts', field(t('past-date'), date), field(t('past-title'), title)),
      grid.node,
      h('div', 'actions', add, link('yearbook', t('cancel'), 'button'), submitButton(t('save'), { id: 'save' })),
    ),
  );
  return { node: h('div', 'screen page past', topBar('yearbook'), main), shown: () => date.focus() };
}
