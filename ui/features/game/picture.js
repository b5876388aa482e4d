// The result as one tall picture, sized for a chat on a phone.

import { art, h } from '../../core/dom.js';
import { formatDate, t } from '../../core/i18n.js';
import { playerName } from '../../widgets/names.js';
import { tierName, total } from '../results/index.js';

const WIDTH = 1080;
const MARGIN = 70;
const TABLE_TOP = 1090;
const ROW = 78;
const COLUMN = 96;

/** @param {string} name */
const token = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/**
 * @param {Wire.Game} game
 * @returns {Promise<ArrayBuffer>} A PNG.
 */
export async function drawPicture(game) {
  const height = TABLE_TOP + ROW * (game.players.length + 1) + 110;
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
  await pen.text(formatDate(game.playedOn), WIDTH / 2, 200, { size: 36, colour: 'muted' });

  await pen.text(t('tier-zhuangyuan'), WIDTH / 2, 745, {
    size: 42,
    colour: 'gold',
  });
  await pen.text(holder ? playerName(game, holder.seat) : t('title-vacant'), WIDTH / 2, 850, { size: 92 });
  for (const [index, face] of (holder?.dice ?? []).entries())
    await pen.picture(`die-${face}`, 234 + index * 104, 895, 92, 92);

  if (holder?.levelName)
    await pen.text(t(`level-${holder.levelName}`), WIDTH / 2, 1045, { size: 38, colour: 'gold-light' });

  pen.shade(TABLE_TOP, height, 'red-deep', 'red-dark');
  pen.shade(TABLE_TOP, TABLE_TOP + 4, 'gold-deep', 'gold-deep');
  const header = ['', ...game.tiers.map((tier) => tierName(game, tier)), t('total')];
  const rows = game.players.map(({ prizes }, seat) => [
    playerName(game, seat),
    ...game.tiers.map((tier) => prizes[tier] || '·'),
    total(prizes),
  ]);
  const nameRoom = WIDTH - 2 * MARGIN - COLUMN * (header.length - 1);
  for (const [index, [name, ...cells]] of [header, ...rows].entries()) {
    const y = TABLE_TOP + 90 + ROW * index;
    const look =
      index === 0 ? { size: 30, colour: 'gold' } : { size: 42, colour: index - 1 === holder?.seat ? 'gold' : 'ivory' };
    await pen.text(String(name), MARGIN, y, { ...look, align: 'left', room: nameRoom });
    for (const [column, cell] of cells.entries())
      await pen.text(String(cell), MARGIN + nameRoom + COLUMN * (column + 0.5), y, { ...look, room: COLUMN - 6 });
  }

  const png = await new Promise((resolve) => canvas.toBlob(resolve, 'image/png'));
  return png.arrayBuffer();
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

    /**
     * Writes within `room`: smaller at first, and then cut short.
     * @param {string} text
     * @param {number} x
     * @param {number} y
     * @param {{ size: number, colour?: string, align?: CanvasTextAlign, room?: number }} look
     */
    async text(text, x, y, { size, colour = 'ivory', align = 'center', room = WIDTH - 2 * MARGIN }) {
      const font = (/** @type {number} */ pixels) => `${pixels}px ${token('text-font')}`;
      await document.fonts.load(font(size), text);
      Object.assign(context, { font: font(size), fillStyle: token(colour), textAlign: align });
      context.font = font(Math.floor(size * Math.max(0.55, Math.min(1, room / context.measureText(text).width))));
      const letters = [...text];
      while (context.measureText(letters.join('')).width > room + 2) letters.splice(-2, 2, '…');
      context.fillText(letters.join(''), x, y);
    },
  };
}
