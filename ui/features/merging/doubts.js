// What a merge settled by rule, or left standing, that the people may see otherwise.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { formatDate, t } from '../../core/i18n.js';
import { link } from '../../widgets/controls.js';
import { gameTitle } from '../results/index.js';

/** @param {Wire.MergeDoubt} doubt */
async function subject({ doubt, id, name, playedOn }) {
  if (doubt === 'namesakes') return link(`person/${id}`, name, 'clip');
  // A note may be a game's or a banquet's.
  const game = await api.game({ gameId: id }).catch(() => null);
  if (game) return link(`game/${id}`, gameTitle(game), 'clip');
  return link(`banquet/${id}`, name ?? formatDate(playedOn ?? ''), 'clip');
}

/** @param {Wire.MergeDoubt} doubt */
async function line(doubt) {
  const lost = doubt.lost && h('p', 'lost', t('merging-lost'), ' ', h('bdi', {}, doubt.lost));
  const advice = h('div', {}, h('p', {}, t(`merging-doubt-${doubt.doubt}`)), lost);
  return h('li', { 'data-doubt': doubt.doubt }, await subject(doubt), advice);
}

/** @param {Wire.MergeDoubt[]} doubts */
export async function doubtList(doubts) {
  if (doubts.length === 0) return null;
  const lines = await Promise.all(doubts.map(line));
  return h('section', 'merge-doubts', h('h2', 'heading', t('merging-doubts')), h('ul', {}, lines));
}
