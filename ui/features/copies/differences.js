// What sets the copies of a game apart, as rows with a cell for each copy.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { playerName, shortName } from '../../widgets/names.js';
import { diceRow } from '../../widgets/pieces.js';
import {
  awardText,
  entryText,
  gameDate,
  listText,
  noChampionText,
  prizesText,
  throwName,
  titleThrowName,
} from '../results/index.js';

/** @typedef {{ text: string, dice?: number[] | null }} Cell */
/** @typedef {{ label: string, cells: Cell[] }} Row */

/** So many players' rows are shown. */
const PLAYERS = 4;

/** @type {(label: string, texts: string[]) => Row} */
const textRow = (label, texts) => ({ label, cells: texts.map((text) => ({ text })) });

/** @param {unknown[]} values */
const differ = (values) => new Set(values.map((value) => JSON.stringify(value))).size > 1;

/** @param {Row} row */
const differs = ({ cells }) => differ(cells);

/** @param {Cell} cell */
export const drawCell = ({ text, dice }) => [dice && diceRow(dice), h('span', {}, text)];

/**
 * A row for each seat at which the copies differ, and a count of those left out.
 * @template {Wire.Game | Wire.CardGame} Copy
 * @param {Copy[]} copies
 * @param {(copy: Copy, seat: number) => string} result
 */
function seatRows(copies, result) {
  const fullest = copies.reduce((one, other) => (other.players.length > one.players.length ? other : one));
  const rows = [...fullest.players.keys()].map((seat) => {
    const names = copies.map((copy) => (seat < copy.players.length ? shortName(copy, seat) : null));
    const areOthers = differ(names.filter(Boolean));
    const texts = copies.map((copy, index) =>
      names[index] ? [areOthers && names[index], result(copy, seat)].filter(Boolean).join(' · ') : t('copies-absent'),
    );
    return textRow(areOthers ? t('copies-seat', { number: seat + 1 }) : shortName(fullest, seat), texts);
  });
  const differing = rows.filter(differs);
  return { rows: differing.slice(0, PLAYERS), others: Math.max(0, differing.length - PLAYERS) };
}

/** @type {(game: Wire.Game) => Cell} */
function champion(game) {
  const holder = game.zhuangyuan;
  if (!holder) return { text: noChampionText(game) };
  const words = [playerName(game, holder.seat), titleThrowName(game, holder)];
  return { text: words.filter(Boolean).join(' · '), dice: holder.dice };
}

/** @type {(game: Wire.Game, entry: Wire.LogEntry | undefined) => Cell} */
function step(game, entry) {
  if (!entry) return { text: t('copies-no-more') };
  if (entry.entry !== 'throw') return { text: entryText(game, entry) };
  return { text: [throwName(game, entry), awardText(game, entry)].join(' · '), dice: entry.dice };
}

/** @param {Wire.Game[]} games The first step that is not the same in all. */
async function parting(games) {
  const logs = await Promise.all(games.map(({ id }) => api.gameLog({ gameId: id })));
  /** @param {number} index */
  const cellsAt = (index) => games.map((game, own) => step(game, logs[own][index]));
  const longest = logs.reduce((one, other) => (other.length > one.length ? other : one));
  const index = longest.findIndex((_, own) => differ(cellsAt(own)));
  if (index < 0 || games.some(({ byHand }) => byHand)) return [];
  const number = longest.slice(0, index).filter(({ entry }) => entry === 'throw').length + 1;
  return [{ label: t('copies-parting', { number }), cells: cellsAt(index) }];
}

/** @param {Wire.Game[]} games */
export async function gameDifferences(games) {
  const progress = games.map(({ byHand, status, rolls }) =>
    byHand ? t('game-by-hand') : t(`game-${status}`, { rolls }),
  );
  const details = [
    textRow(t('copies-date'), games.map(gameDate)),
    textRow(
      t('copies-undone'),
      games.map(({ undoneThrows }) => String(undoneThrows)),
    ),
  ];
  const seats = seatRows(games, (game, seat) => prizesText(game, game.players[seat].prizes) || t('copies-no-prizes'));
  const rows = [
    { label: t('copies-champion'), cells: games.map(champion) },
    textRow(t('copies-progress'), progress),
    ...(await parting(games)),
    ...details.filter(differs),
    ...seats.rows,
  ];
  return { rows, others: seats.others };
}

/** @param {Wire.CardGame[]} games */
export function cardDifferences(games) {
  const progress = games.map(({ revision, finished }) =>
    listText([t('copies-moves', { count: revision }), ...(finished ? [] : [t('unfinished')])]),
  );
  const seats = seatRows(games, (game, seat) => t('copies-score', { score: game.players[seat].score }));
  return { rows: [textRow(t('copies-progress'), progress), ...seats.rows], others: seats.others };
}
