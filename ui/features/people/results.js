// One person's games, each with what they won in it.

import { api } from '../../core/commands.js';
import { art, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button, link } from '../../widgets/controls.js';
import { diceRow } from '../../widgets/pieces.js';
import { gameDate, gameTitle, playersText, prizeChips, titleThrowName, total } from '../results/index.js';

const PAGE = 30;

/** @type {(game: Wire.Game, result: Wire.PersonResult) => HTMLElement} */
function winnings(game, { seat, occasion, honour }) {
  const { prizes } = game.players[seat];
  const crown = honour && h('div', 'holder', art('hat'), h('span', 'clip', t(`person-honour-${honour}`)));
  if (occasion !== 'game') {
    const hasWon = game.zhuangyuan?.seat === seat && game.status !== 'playing';
    return crown ?? h('div', 'fine', hasWon && occasion === 'final' ? t('person-won-heat') : t('person-took-part'));
  }
  const nothing = game.unknown.prizes ? t('person-prizes-unknown') : !honour && t('person-no-prizes');
  return h('div', 'winnings', crown, total(prizes) > 0 ? prizeChips(prizes, game) : h('span', 'fine', nothing));
}

/** @type {(game: Wire.Game, result: Wire.PersonResult) => HTMLElement} The throw that they held with, or else their best. */
function ownThrow(game, result) {
  const holder = game.zhuangyuan?.seat === result.seat ? game.zhuangyuan : null;
  const thrown = holder ?? result;
  const name = titleThrowName(game, thrown) || (holder && t('person-throw-unknown'));
  const caption = holder || !name ? name : t('person-beaten', { throw: name });
  return h('div', 'own-throw', thrown.dice && diceRow(thrown.dice), h('span', 'fine', caption));
}

/** @param {Wire.PersonResult} result */
async function row(result) {
  const game = await api.game({ gameId: result.gameId });
  const facts = [
    game.title && gameDate(game),
    result.occasion === 'contest' && t('ending-title-contest'),
    playersText(game),
    game.status === 'playing' && t('unfinished'),
  ];
  const name = h(
    'div',
    {},
    h('div', 'clip', gameTitle(game)),
    h('div', 'fine clip', facts.filter(Boolean).join(' · ')),
  );
  return link(`game/${game.id}`, [name, winnings(game, result), ownThrow(game, result)], 'game-row panel');
}

/** @param {string} personId */
export async function resultList(personId) {
  const results = await api.personResults({ personId });
  if (results.length === 0) return null;
  const list = h('div', 'game-rows own-results');
  const more = button(t('show-earlier'), showMore, { id: 'more' });

  async function showMore() {
    const shown = list.children.length;
    list.append(...(await Promise.all(results.slice(shown, shown + PAGE).map(row))));
    more.hidden = list.children.length === results.length;
  }

  await showMore();
  return h('section', {}, h('h2', 'heading section-heading', t('person-games')), list, more);
}
