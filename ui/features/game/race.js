// A bar for each player, as long as the prizes that they had won by a step of the replay.

import { art, fill, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { playerName } from '../../widgets/names.js';
import { total } from '../results/index.js';

/**
 * @param {Wire.Game} game
 * @param {Wire.ReplayStep[]} steps
 */
export function createRace(game, steps) {
  const changes = steps.flatMap(({ winnings }) => winnings);
  const most = changes.reduce((highest, { prizes }) => Math.max(highest, total(prizes)), 1);
  const lanes = game.players.map((_, seat) => {
    const [crown, count] = [h('span'), h('b')];
    const node = h('li', {}, h('span', 'clip', playerName(game, seat)), crown, h('div', 'lane', h('i'), count));
    return { node, crown, count };
  });

  /** @param {number} position How many steps have been taken. */
  function show(position) {
    const won = game.players.map(() => 0);
    for (const { winnings } of steps.slice(0, position))
      for (const { seat, prizes } of winnings) won[seat] = total(prizes);
    const { entry, zhuangyuan } = steps[position - 1];
    lanes.forEach(({ node, crown, count }, seat) => {
      set(node, { 'data-moving': 'seat' in entry && entry.seat === seat, style: { '--share': won[seat] / most } });
      fill(crown, zhuangyuan?.seat === seat && art('hat'));
      fill(count, won[seat]);
    });
  }

  const list = h(
    'ol',
    {},
    lanes.map(({ node }) => node),
  );
  return { node: h('div', 'race', h('p', 'label', t('game-chart')), list), show };
}
