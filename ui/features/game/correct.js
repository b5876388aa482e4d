// A result as a form: a stored one to correct, or an earlier game with its players and prizes.

import { REPEATS } from '../../core/action.js';
import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { isTouch } from '../../core/pointer.js';
import { go } from '../../core/router.js';
import { field, link, textInput, toolButton } from '../../widgets/controls.js';
import { confirmFirst } from '../../widgets/dialog.js';
import { form, submitButton } from '../../widgets/form.js';
import { createResultGrid } from '../result-grid/index.js';
import { gameDate, listText, total } from '../results/index.js';
import { pickPerson } from '../seats/index.js';
import { topBar } from '../shell/index.js';

const FIRST_ROWS = 6;
const MOST_ROWS = 20;
const DATE_FAULTS = ['bad-date', 'ambiguous-date', 'future-date'];

/** @param {Wire.Game | null} game */
function explanation(game) {
  if (!game) return t('correct-new-text');
  if (game.onlyTyped) return t('correct-typed-text');
  return game.rolls > 0 ? t('correct-played-text') : t('correct-table-text');
}

/**
 * @param {string} date
 * @param {string} [gameId]
 */
async function isDateMeant(date, gameId) {
  const others = (await api.gamesOnDate({ date })).filter(({ id }) => id !== gameId);
  const dates = listText([...new Set(others.map(gameDate))]);
  const words = { title: t('second-game-title'), text: t('second-game-text', { dates }), action: t('save') };
  return others.length === 0 || confirmFirst(words);
}

/**
 * @param {string} [gameId]
 * @returns {Promise<import('../../core/router.js').Screen | string>}
 */
export async function open(gameId) {
  const game = gameId ? await api.game({ gameId }) : null;
  if (game && (game.inBin || game.banquet || game.status === 'playing')) return `game/${gameId}`;
  const hasFixedSeats = game !== null && !game.onlyTyped;
  const date = textInput({ id: 'date', value: game?.yearOnly ? game.playedOn.slice(0, 4) : game?.playedOn });
  const title = textInput({ id: 'title', value: game?.title });
  const grid = createResultGrid(game ?? (await api.rulesCard({})), {
    pool: hasFixedSeats ? game.startPool : undefined,
    noHolder: hasFixedSeats ? t('title-is-vacant') : t('champion-unknown'),
  });
  /** @type {{ input: HTMLInputElement, picked: () => string | null }[]} */
  const people = [];
  const add = toolButton('plus', t('correct-add'), () => addRow().focus(), { id: 'add', ...REPEATS });

  /** @param {Wire.Player} [player] */
  function addRow(player) {
    const label = t('player-default', { number: people.length + 1 });
    const value = player && !player.unnamed && player.name;
    // On a phone no heading stands above the names.
    const placeholder = hasFixedSeats ? label : isTouch() && t('player');
    const input = textInput({ 'aria-label': label, value, placeholder });
    const taken = () => people.filter((other) => other.input !== input).map(({ picked }) => picked());
    people.push({ input, picked: pickPerson(input, { personId: player?.personId, taken }) });
    grid.addRow(input, label);
    add.disabled = people.length >= MOST_ROWS;
    return input;
  }

  async function save() {
    const { prizes, holder, dice } = grid.read();
    const rows = people.map(({ input, picked }, at) => ({ name: input.value, personId: picked(), prizes: prizes[at] }));
    const players = rows.filter(
      (row, at) =>
        hasFixedSeats || row.name.trim() || at === holder || total(row.prizes) > 0 || game?.players[at]?.unnamed,
    );
    if (players.length === 0) throw { code: 'empty-name', input: people[0].input };
    if (!date.value.trim()) throw { code: 'empty-date', input: date };
    if (date.value !== date.defaultValue && !(await isDateMeant(date.value, gameId))) return;
    const seat = holder === null ? null : players.indexOf(rows[holder]);
    const past = { date: date.value, title: title.value, players, holder: seat, dice };
    const saved = await (gameId ? api.editPastGame({ gameId, ...past }) : api.addPastGame(past));
    await go(`game/${saved.id}`);
  }

  if (game) {
    game.players.forEach((player) => addRow(player));
    grid.fillFrom(game);
  } else {
    while (people.length < FIRST_ROWS) addRow();
  }
  const heading = game ? t('correct-heading') : t('correct-new-heading');
  const main = h(
    'main',
    {},
    h('div', 'page-heading', h('div', {}, h('h1', 'heading', heading), h('p', 'fine', explanation(game)))),
    form(
      {
        className: 'correct-form panel',
        submit: save,
        blame: (error) => (DATE_FAULTS.includes(error.code) ? date : grid.blame(error)),
      },
      h('div', 'correct-facts', field(t('correct-date'), date), field(t('correct-title'), title)),
      grid.node,
      h(
        'div',
        'actions',
        !hasFixedSeats && add,
        link(game ? `game/${gameId}` : 'yearbook', t('cancel'), 'button'),
        submitButton(t('save'), { id: 'save' }),
      ),
    ),
  );
  return { node: h('div', 'screen page correct', topBar('yearbook'), main), shown: () => isTouch() || date.focus() };
}
