// The front door: names, then start.

import { api } from '../../core/commands.js';
import { h, painted } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { go } from '../../core/router.js';
import { link, textInput, toolButton } from '../../widgets/controls.js';
import { form, NOTHING_TO_LOSE, submitButton } from '../../widgets/form.js';
import { gameTitle } from '../results/index.js';
import { createSeats, createSuggestions, emptySeat, seatsOf, whoSits } from '../seats/index.js';
import { topBar } from '../shell/index.js';
import { createTerms, openRulesCard } from '../terms/index.js';
import { createOutlook } from './outlook.js';

const USUAL_PLAYERS = 6;
const RECENT_GAMES = 2;

const freshDraft = () => ({ title: '', seats: Array.from({ length: USUAL_PLAYERS }, emptySeat) });

/** What has been typed outlives the screen, so that a look elsewhere loses nothing. */
let draft = freshDraft();
/** The scenery takes longer to load than the form, so the first time it follows the form. */
let isSceneryLoaded = false;

/**
 * @param {string} [againId] A game whose people play again.
 * @returns {Promise<import('../../core/router.js').Screen | string>}
 */
export async function open(againId) {
  if (againId) {
    draft.seats = seatsOf(await api.game({ gameId: againId }));
    return 'setup';
  }
  const [card, { games }, terms] = await Promise.all([
    api.rulesCard({}),
    api.history({ limit: RECENT_GAMES, withoutBanquets: true }),
    createTerms(() => outlook.update()),
  ]);
  const seats = createSeats(draft.seats, card);
  /** @type {ReturnType<typeof createOutlook>} */
  const outlook = createOutlook(() => ({ players: draft.seats.length, ...terms.forOdds() }));
  seats.node.addEventListener('focusin', outlook.update);
  const known = createSuggestions(seats);
  const title = textInput({
    id: 'title',
    value: draft.title,
    placeholder: t('setup-title-hint'),
    'aria-label': t('setup-title-hint'),
    oninput: () => (draft.title = title.value),
  });
  const starter = submitButton(t('setup-start'), { id: 'start', class: 'button primary large' });

  async function start() {
    const game = await api.newGame({ ...whoSits(draft.seats), title: draft.title, ...terms.current() });
    draft = freshDraft();
    await go(`table/${game.id}`);
  }

  const again =
    games[0] && toolButton('people', t('same-people'), () => seats.replace(seatsOf(games[0])), { id: 'again' });
  const rules = toolButton('book', t('rules-title'), () =>
    openRulesCard({ ...terms.current(), startPool: terms.forOdds().left }),
  );
  const invitation = form(
    { className: 'invitation panel', submit: start, ...NOTHING_TO_LOSE },
    h('h2', 'heading', t('setup-heading')),
    seats.node,
    known.node,
    h('div', 'setup-tools', seats.tools, again),
    h('div', 'setup-extras', title, terms.control),
    h('div', 'setup-go', rules, outlook.node, starter),
  );
  const stillLife = h('div', 'still-life', h('div', 'tablecloth'));
  const hero = h('div', 'hero', h('h1', 'heading', t('app-name')), h('p', {}, t('setup-tagline')), stillLife);
  const side = h('div', 'setup-side', invitation, recent(games));
  const node = h('div', 'screen setup', topBar('setup'), h('main', {}, hero, side));

  async function decorate() {
    await (await import('./scenery.js')).addScenery(node, stillLife);
    isSceneryLoaded = true;
  }

  if (isSceneryLoaded) await decorate();
  return {
    node,
    shown() {
      if (!node.querySelector('.scene')) painted().then(decorate);
      seats.focus();
      outlook.update();
      if (games.length > 0) known.load();
    },
  };
}

/** @param {Wire.Game[]} games */
function recent(games) {
  const rows = games.map((game) => {
    const playing = game.status === 'playing';
    const label = [h('span', 'clip', gameTitle(game)), h('b', {}, playing ? t('carry-on') : t('setup-see-result'))];
    return link(`${playing ? 'table' : 'game'}/${game.id}`, label, 'panel');
  });
  return h('div', 'recent', rows);
}
