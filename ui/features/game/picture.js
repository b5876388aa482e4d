// The result as one tall picture, sized for a chat on a phone.

import { isolate } from '../../core/bidi.js';
import { art, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { playerName } from '../../widgets/names.js';
import { layOut } from '../../widgets/pieces.js';
import { gameDate, isContest, throwName, tierMeaning, tierName, titleThrowName, total } from '../results/index.js';
import { throwsOf } from './contest.js';

const WIDTH = 1080;
const MARGIN = 70;
const TABLE_TOP = 1090;
const ROW = 78;
const COLUMN = 104;
const SMALL_DIE = 50;
const THROW_ROOM = 560;

/** @param {string} name */
const token = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/**
 * @param {Wire.Game} game
 * @param {Wire.LogEntry[]} log
 * @returns {Promise<ArrayBuffer>} A PNG.
 */
export async function drawPicture(game, log) {
  const isChampionAlone = game.unknown.players && game.unknown.prizes && !game.unknown.champion;
  const height = isChampionAlone ? TABLE_TOP : TABLE_TOP + ROW * (game.players.length + 1) + 110;
  const canvas = h('canvas', { width: WIDTH, height });
  const pen = createPen(/** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d')));
  const holder = game.zhuangyuan;

  pen.shade(0, height, 'night', 'night-low');
  await pen.picture('moon', 160, 110, 760, 760);
  await pen.picture('lantern', 10, -20, 200, 325);
  await pen.picture('lantern', 880, -60, 180, 292);
  await pen.picture('cloud', 600, 560, 340, 118);
  await pen.picture('cloud', 130, 470, 250, 87);
  if (holder) await pen.picture('hat', 320, 330, 440, 290);
  await pen.text(game.title ?? t('game-picture-untitled'), WIDTH / 2, 130, {
    size: 68,
    colour: 'gold-light',
    room: 700,
  });
  await pen.text(gameDate(game), WIDTH / 2, 200, { size: 36, colour: 'muted' });

  await pen.text(tierName(game, 'zhuangyuan'), WIDTH / 2, 745, {
    size: 42,
    colour: 'gold',
  });
  const noHolder = game.unknown.champion ? t('not-known') : t('title-vacant');
  await pen.text(holder ? playerName(game, holder.seat) : noHolder, WIDTH / 2, 850, { size: 92 });
  if (holder?.dice) await pen.dice(holder.dice, 234, 895, 92);
  if (holder)
    await pen.text(titleThrowName(game, holder), WIDTH / 2, holder.dice ? 1045 : 940, {
      size: 38,
      colour: 'gold-light',
    });

  pen.shade(TABLE_TOP, height, 'red-deep', 'red-dark');
  pen.shade(TABLE_TOP, TABLE_TOP + 4, 'gold-deep', 'gold-deep');
  if (game.unknown.prizes) await drawNames(pen, game);
  else await (isContest(game) ? drawLastThrows(pen, game, log) : drawPrizes(pen, game));

  const png = await new Promise((resolve) => canvas.toBlob(resolve, 'image/png'));
  return png.arrayBuffer();
}

/** @typedef {ReturnType<typeof createPen>} Pen */

const HEADING = { y: TABLE_TOP + 76, look: { size: 30, colour: 'gold' } };

/** @type {(game: Wire.Game, seat: number) => { y: number, look: { size: number, colour: string } }} */
const rowOf = (game, seat) => ({
  y: TABLE_TOP + 100 + ROW * (seat + 1),
  look: { size: 42, colour: seat === game.zhuangyuan?.seat ? 'gold' : 'ivory' },
});

/** @type {(pen: Pen, game: Wire.Game) => Promise<void>} */
async function drawNames(pen, game) {
  await pen.text(t('prizes-unknown'), WIDTH / 2, HEADING.y, HEADING.look);
  for (const seat of game.players.keys()) {
    const { y, look } = rowOf(game, seat);
    await pen.text(playerName(game, seat), WIDTH / 2, y, look);
  }
}

/** @type {(pen: Pen, game: Wire.Game) => Promise<void>} */
async function drawPrizes(pen, game) {
  const nameRoom = WIDTH - 2 * MARGIN - COLUMN * (game.tiers.length + 1);
  /** @type {(cells: (string | number)[], row: typeof HEADING) => Promise<void>} */
  async function write(cells, { y, look }) {
    for (const [column, cell] of cells.entries())
      await pen.text(String(cell), MARGIN + nameRoom + COLUMN * (column + 0.5), y, { ...look, room: COLUMN - 10 });
  }
  await write([...game.tiers.map((tier) => tierName(game, tier)), t('total')], HEADING);
  const meanings = game.tiers.map((tier) => tierMeaning(game, tier));
  await write(meanings, { y: HEADING.y + 32, look: { size: 19, colour: 'gold-light' } });
  for (const [seat, { prizes }] of game.players.entries()) {
    const row = rowOf(game, seat);
    await pen.text(playerName(game, seat), MARGIN, row.y, { ...row.look, align: 'left', room: nameRoom });
    await write([...game.tiers.map((tier) => prizes[tier] || '·'), total(prizes)], row);
  }
}

/** @type {(pen: Pen, game: Wire.Game, log: Wire.LogEntry[]) => Promise<void>} */
async function drawLastThrows(pen, game, log) {
  const left = WIDTH - MARGIN - THROW_ROOM;
  await pen.text(t('game-picture-last-throw'), left, HEADING.y, { ...HEADING.look, align: 'left' });
  for (const seat of game.players.keys()) {
    const { y, look } = rowOf(game, seat);
    await pen.text(playerName(game, seat), MARGIN, y, { ...look, align: 'left', room: left - MARGIN - 20 });
    const last = throwsOf(log, seat).pop();
    if (last?.dice) await pen.dice(last.dice, left, y - 40, SMALL_DIE);
    if (last)
      await pen.text(throwName(game, last), WIDTH - MARGIN, y - 4, { ...look, size: 30, align: 'right', room: 210 });
  }
}

/** @param {CanvasRenderingContext2D} context */
function createPen(context) {
  return {
    /** @type {(top: number, bottom: number, from: string, to: string) => void} */
    shade(top, bottom, from, to) {
      const gradient = context.createLinearGradient(0, top, 0, bottom);
      gradient.addColorStop(0, token(from));
      gradient.addColorStop(1, token(to));
      context.fillStyle = gradient;
      context.fillRect(0, top, WIDTH, bottom - top);
    },

    /** @type {(name: string, x: number, y: number, width: number, height: number) => Promise<void>} */
    async picture(name, x, y, width, height) {
      const image = Object.assign(art(name), { width, height });
      await image.decode();
      context.drawImage(image, x, y, width, height);
    },

    /** @type {(faces: number[], x: number, y: number, size: number) => Promise<void>} */
    async dice(faces, x, y, size) {
      for (const [place, index] of layOut(faces).entries())
        await this.picture(`die-${faces[index]}`, x + place * size * 1.13, y, size, size);
    },

    /**
     * Writes within `room`: smaller at first, and then cut short.
     * @param {string} text
     * @param {number} x
     * @param {number} y
     * @param {{ size: number, colour?: string, align?: CanvasTextAlign, room?: number }} look
     */
    async text(text, x, y, { size, colour = 'ivory', align = 'center', room = WIDTH - 2 * MARGIN }) {
      const font = (/** @type {number} */ pixels) => `${pixels}px ${token('text-font')}`;
      // Offline, a browser may lack this part of the font, and then draws with the system's.
      await document.fonts.load(font(size), text).catch(() => {});
      Object.assign(context, { font: font(size), fillStyle: token(colour), textAlign: align });
      context.font = font(Math.floor(size * Math.max(0.55, Math.min(1, room / context.measureText(text).width))));
      const letters = [...text];
      while (context.measureText(letters.join('')).width > room + 2) letters.splice(-2, 2, '…');
      context.fillText(isolate(letters.join('')), x, y);
    },
  };
}
