import { art, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { link } from '../../widgets/controls.js';
import { playerName } from '../../widgets/names.js';
import { diceRow } from '../../widgets/pieces.js';
import { itemOf, tierName, total, under } from '../results/index.js';

/** @param {Wire.Game} game */
export function settlement(game) {
  return h('div', 'settlement', champion(game), prizeTable(game));
}

/** @param {Wire.Game} game */
function champion(game) {
  const holder = game.zhuangyuan;
  return h(
    'section',
    `champion ${holder ? '' : 'vacant'}`,
    h('div', 'halo', art('moon'), art('hat'), art('cloud')),
    h('h2', 'heading', t('tier-zhuangyuan')),
    h('strong', {}, holder ? playerName(game, holder.seat) : t('title-vacant')),
    holder?.dice && diceRow(holder.dice),
    h('p', {}, holder ? holder.levelName && under(game, 'level', holder.levelName) : t('game-vacant')),
    holder && h('p', {}, itemOf(game, 'zhuangyuan')),
  );
}

/** @param {Wire.Game} game */
function prizeTable(game) {
  /** @param {Wire.Prizes} prizes */
  const counts = (prizes) => [
    ...game.tiers.map((tier) => h('td', prizes[tier] ? 'count' : 'count none', prizes[tier] || '–')),
    h('td', 'count total', total(prizes)),
  ];
  const rows = game.players.map(({ prizes, personId, value }, seat) => {
    const name = playerName(game, seat);
    const hat = game.zhuangyuan?.seat === seat && set(art('hat'), { alt: t('tier-zhuangyuan') });
    return h(
      'tr',
      {},
      h('th', { scope: 'row' }, personId ? link(`person/${personId}`, name) : name, hat),
      counts(prizes),
      value && h('td', 'count value', value),
    );
  });
  const columns = [
    ...game.tiers.map((tier) => [tierName(game, tier), h('small', 'clip fine', itemOf(game, tier))]),
    t('total'),
    ...(game.items ? [t('game-value')] : []),
  ];
  return h(
    'div',
    'panel',
    h(
      'table',
      'list prizes',
      h(
        'thead',
        {},
        h(
          'tr',
          {},
          h('th', {}, t('player')),
          columns.map((name) => h('th', 'count', name)),
        ),
      ),
      h('tbody', {}, rows),
      total(game.pool) > 0 && h('tfoot', {}, h('tr', {}, h('th', { scope: 'row' }, t('left-over')), counts(game.pool))),
    ),
  );
}
