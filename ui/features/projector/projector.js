// The second window: live tables, the best throws of the night, and the final. It only watches.

import { api } from '../../core/commands.js';
import { art, fill, h } from '../../core/dom.js';
import { setShowingGame } from '../../core/fullscreen.js';
import { t } from '../../core/i18n.js';
import { preferences } from '../../core/preferences.js';
import { throttled } from '../../core/throttle.js';
import { diceRow } from '../../widgets/pieces.js';
import { tableStanding } from '../banquet/index.js';
import { gameTitle, tableName } from '../results/index.js';
import { watchFinal } from './final.js';

const REFRESH_MS = 300;
const PAGE = 30;
const PAGE_MS = 10000;

/**
 * @param {string} id
 * @returns {Promise<import('../../core/router.js').Screen>}
 */
export async function open(id) {
  // The host's window makes the sounds.
  preferences.muted = true;
  const [heading, middle, best] = [h('h1', 'clip'), h('div', 'projector-middle'), h('ol')];
  /** @type {Awaited<ReturnType<typeof watchFinal>> | null} */
  let final = null;

  async function draw() {
    const banquet = await api.banquet({ id });
    const heats = banquet.finals[banquet.finals.length - 1] ?? [];
    const live = heats.find(({ state }) => state === 'playing') ?? heats.find(({ state }) => state === 'waiting');
    fill(heading, gameTitle(banquet), heats.length > 0 && ` · ${t('banquet-final')}`);
    fill(
      best,
      banquet.bestThrows.map((thrown) => bestThrow(banquet, thrown)),
    );
    // The last throw of a heat plays out before the screen moves on.
    if (final && (final.gameId === live?.gameId || final.isBusy())) return;
    final = live ? await watchFinal(live.gameId, refresh) : null;
    fill(middle, final?.node ?? (banquet.king ? king(banquet.king) : tables(banquet, heats)));
  }

  const refresh = throttled(draw, REFRESH_MS);
  await draw();
  const paging = setInterval(refresh, PAGE_MS);
  const side = h('aside', 'panel', h('h2', 'heading', t('projector-best')), best);
  return {
    node: h(
      'div',
      'screen projector',
      h('header', {}, art('lantern'), heading, art('lantern')),
      h('main', {}, middle, side),
    ),
    shown: () => setShowingGame(true),
    changed(change) {
      final?.follow(change);
      refresh();
    },
    closed: () => clearInterval(paging),
  };
}

/**
 * More tables than fit take turns.
 * @param {Wire.Banquet} banquet
 * @param {Wire.BanquetTable[]} heats Shown in their place, if there are any.
 */
function tables(banquet, heats) {
  const all = heats.length > 0 ? heats : banquet.tables;
  const page = Math.floor(Date.now() / PAGE_MS) % Math.ceil(all.length / PAGE || 1);
  const cards = all.slice(page * PAGE, (page + 1) * PAGE).map((table) => {
    const name =
      heats.length > 0 ? t('banquet-heat', { number: table.number + 1 }) : tableName(banquet.tableNames[table.number]);
    return h('li', { class: 'panel', 'data-state': table.state }, h('h2', 'label clip', name), tableStanding(table));
  });
  const columns = Math.min(5, Math.ceil(Math.sqrt(Math.min(all.length, PAGE))));
  return h('ol', { class: 'projector-tables', style: { '--columns': columns } }, cards);
}

/** @type {(banquet: Wire.Banquet, thrown: Wire.NightsBest) => HTMLElement} */
const bestThrow = ({ tableNames }, { name, table, dice, levelName }) =>
  h(
    'li',
    {},
    h('span', 'clip', name),
    h('span', 'fine', tableName(tableNames[table])),
    diceRow(dice),
    h('span', 'label', t(`level-${levelName}`)),
  );

/** @param {Wire.Champion} champion */
function king({ name, dice }) {
  return h(
    'div',
    'projector-king',
    art('rays'),
    art('hat'),
    h('h2', 'heading', t('projector-king')),
    h('strong', {}, name),
    dice && diceRow(dice),
  );
}
