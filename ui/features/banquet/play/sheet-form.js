// The fields of a score sheet: a row for each seat and each latecomer, filled in from the game as it stands.

import { api } from '../../../core/commands.js';
import { h, set } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { field, select } from '../../../widgets/controls.js';
import { playerName } from '../../../widgets/names.js';
import { createResultGrid } from '../../result-grid/index.js';
import { total } from '../../results/index.js';
import { absenceTag, guestFacts } from '../guests/changes.js';

/**
 * @typedef {object} Sheet
 * @property {Wire.Game} game
 * @property {Wire.SeatedGuest[]} guests The table's, if this is its game for prizes.
 */

/** @param {Wire.Game} game */
export const hasPrizes = (game) => total(game.startPool) > 0;

/** @type {(id: string, gameId: string, table: number | null) => Promise<Sheet>} */
export async function loadSheet(id, gameId, table) {
  const game = await api.game({ gameId });
  const isOwnGame = table !== null && hasPrizes(game);
  return { game, guests: isOwnGame ? await api.banquetGuests({ id, firstTable: table, lastTable: table }) : [] };
}

/** @param {Sheet} sheet */
function rowsOf({ game, guests }) {
  const seated = game.players.map(({ presence }, seat) => {
    const guest = guests.find((own) => own.seat === seat);
    const hasGone = presence === 'left' || (guests.length > 0 && !guest);
    const tag = (guest && absenceTag(guest)) || (hasGone && h('span', 'tag misfit', t('guests-has-left')));
    return { name: playerName(game, seat), guest, tag };
  });
  const late = guests
    .filter(({ seat, absent }) => seat === null && !absent)
    .map((guest) => ({ name: guest.name, guest, tag: h('span', 'tag', t('sheet-latecomer')) }));
  return { rows: [...seated, ...late], latecomers: late.map(({ guest }) => guest.number) };
}

/**
 * Second and third, in a ranked heat.
 * @param {Wire.Game} game
 * @param {string[]} names
 */
function runnerUpChoices(game, names) {
  const places = game.ending === 'ranked' ? [2, 3].filter((place) => place <= names.length) : [];
  const ranking = game.zhuangyuan ? (game.ranking ?? []) : [];
  /** @type {[string, string][]} */
  const options = names.map((name, seat) => [String(seat), name]);
  return places.map((place) =>
    select([['', t('not-known')], ...options], String(ranking[place - 1] ?? ''), () => {}, { id: `place-${place}` }),
  );
}

/** @param {Sheet} sheet */
export function createSheetForm(sheet) {
  const { game } = sheet;
  const { rows, latecomers } = rowsOf(sheet);
  const keys = rows.map(({ guest }, seat) => (guest ? `guest ${guest.number}` : `seat ${seat}`));
  const grid = createResultGrid(game, {
    pool: game.startPool,
    stepKeys: [' ', 'Enter'],
    holderLabel: game.ending === 'ranked' ? t('sheet-place-1') : undefined,
  });
  rows.forEach(({ name, guest, tag }, seat) => {
    const facts = guest && h('small', 'fine', guestFacts(guest));
    grid.addRow(h('label', 'guest-name', h('span', { class: 'clip', title: name }, name, ' ', facts), tag), name);
    grid.rows[seat].holds.id = `holder-${seat}`;
  });
  grid.fillFrom(game);
  grid.node.addEventListener('change', keepThrowWithItsThrower);
  const places = runnerUpChoices(
    game,
    rows.map(({ name }) => name),
  );
  const placeFields = places.map((choice, index) => field(t(`sheet-place-${index + 2}`), choice));

  /** @param {Event} event A recorded throw must not pass to whoever beat it on paper. */
  function keepThrowWithItsThrower({ target }) {
    const { dice } = grid;
    if (!(target instanceof HTMLInputElement) || target.type !== 'radio') return;
    if (target.defaultChecked) dice.value ||= dice.defaultValue;
    else if (dice.value === dice.defaultValue && (!game.byHand || target === grid.vacant)) dice.value = '';
  }

  /** @param {boolean} wanted Without them, a click on a name chooses the champion. */
  function showCounts(wanted) {
    grid.showCounts(wanted);
    grid.node.querySelectorAll('.guest-name').forEach((name, seat) => {
      set(/** @type {HTMLElement} */ (name), { for: !wanted && `holder-${seat}` });
    });
  }

  /** @param {number | null} holder */
  function readRunnersUp(holder) {
    const seats = [holder, ...places.map(({ value }) => (value === '' ? null : Number(value)))];
    places.forEach((input, above) => {
      const seat = seats[above + 1];
      if (seat !== null && seats[above] === null) throw { code: 'sheet-place-gap', input };
      if (seat !== null && seats.indexOf(seat) <= above) throw { code: 'sheet-place-twice', input };
    });
    return seats.slice(1).flatMap((seat) => seat ?? []);
  }

  return {
    node: h('div', 'sheet-fields', grid.node, places.length > 0 && h('div', 'sheet-places', placeFields)),
    grid,
    keys,
    places,
    showCounts,

    /** As `enter_result` takes it. */
    read() {
      const { prizes, holder, dice } = grid.read();
      return { prizes, holder, dice, latecomers, runnersUp: readRunnersUp(holder) };
    },

    /** @param {{ grid: typeof grid, keys: string[], places: HTMLSelectElement[] }} earlier Of the same game. */
    keepTyped(earlier) {
      grid.copyEdits(earlier.grid, (row) => keys.indexOf(earlier.keys[row]));
      earlier.places.forEach(({ value }, index) => value && (places[index].value = value));
    },
  };
}
