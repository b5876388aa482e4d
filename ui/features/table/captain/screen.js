// A captain's phone at a banquet's table. All of it loads at once, as the Wi-Fi may not last.

import { fill, h, loadStylesheet, set } from '../../../core/dom.js';
import { loadMessages, t } from '../../../core/i18n.js';
import { button } from '../../../widgets/controls.js';
import { createGuests } from './guests.js';
import { createOutbox } from './outbox.js';
import { createRules } from './rules.js';
import { createSheets } from './sheets.js';
import { createThrows } from './throws.js';
import { createTrouble } from './trouble.js';

/** A call that is answered sooner is never shown as waiting. */
const GRACE_MS = 400;

/**
 * @typedef {object} Desk What the parts of the screen share.
 * @property {() => Wire.CaptainsView} table
 * @property {() => Wire.Game | null} game The one being played.
 * @property {() => Wire.Game[]} games That one and, if it is a contest, the game before it.
 * @property {import('./outbox.js').Outbox} outbox
 * @property {import('../../phone/index.js').Send} send
 * @property {(tab?: string) => void} open Draws the screen afresh, at another tab if one is named.
 */

/**
 * @param {Wire.PhoneView} view
 * @param {import('../../phone/index.js').Send} send
 * @param {import('../../phone/index.js').Memory} memory
 * @returns {Promise<import('../../phone/index.js').PhoneScreen>}
 */
export async function createCaptain(view, send, memory) {
  await Promise.all([
    loadStylesheet('features/table/captain/captain.css'),
    loadMessages('captain'),
    loadMessages('scoreboard'),
  ]);
  let [current, timer] = ['throws', 0];
  const table = () => /** @type {Wire.CaptainsView} */ (view.captain);
  const game = () => (view.shown.kind === 'bobing' ? view.shown.game : null);
  const games = () => [game(), table().ownGame].flatMap((own) => own ?? []);
  const outbox = createOutbox(table().place, send, memory, drawSoon);
  /** @type {Desk} */
  const desk = { table, game, games, outbox, send, open };

  const sheets = createSheets(desk);
  const trouble = createTrouble(desk, sheets.edit);
  const parts = Object.entries({
    throws: createThrows(desk),
    guests: createGuests(desk),
    sheet: sheets,
    rules: createRules(desk),
  });
  const tabs = parts.map(([name]) =>
    button(t(`captain-tab-${name}`), () => open(name), { id: `tab-${name}`, class: 'tab' }),
  );

  function draw() {
    clearTimeout(timer);
    timer = 0;
    trouble.show(current === 'sheet' && sheets.isEditing());
    parts.forEach(([name, part], index) => {
      set(tabs[index], { 'aria-current': name === current && 'true' });
      if (part.node.hidden !== (name !== current)) part.node.hidden = name !== current;
      if (name === current) part.show();
    });
  }

  function drawSoon() {
    if (outbox.isUp() && outbox.waiting().length === 1 && !outbox.trouble()) timer ||= setTimeout(draw, GRACE_MS);
    else draw();
  }

  function open(tab = current) {
    current = tab;
    draw();
  }

  const node = h('div', 'phone-table captain');
  fill(
    node,
    h('nav', 'captain-tabs', tabs),
    trouble.node,
    parts.map(([, part]) => part.node),
  );
  draw();
  return {
    node,
    show(now) {
      view = now;
      outbox.setLink(true);
    },
    showDown() {
      outbox.setLink(false);
      return t(outbox.isKept() ? 'captain-offline' : 'captain-offline-unkept');
    },
  };
}
