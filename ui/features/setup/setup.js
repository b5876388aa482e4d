// The front door: names, then start.

import { api } from '../../core/commands.js';
import { fill, h, painted } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { preferences, setPreference } from '../../core/preferences.js';
import { go } from '../../core/router.js';
import { choice, link, textInput, toolButton } from '../../widgets/controls.js';
import { form, NOTHING_TO_LOSE, submitButton } from '../../widgets/form.js';
import { gameTitle } from '../results/index.js';
import { createSeats, createSuggestions, emptySeat, seatsOf, whoSits } from '../seats/index.js';
import { topBar } from '../shell/index.js';
import { createTerms, openRulesCard } from '../terms/index.js';
import { lastTimeButton, whoSatOut } from './last-time.js';
import { orderTools } from './order.js';
import { createOutlook } from './outlook.js';

const USUAL_PLAYERS = 6;
const RECENT_GAMES = 2;

const freshDraft = () => ({ title: '', news: '', seats: Array.from({ length: USUAL_PLAYERS }, emptySeat) });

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
    const game = await api.game({ gameId: againId });
    Object.assign(draft, { seats: seatsOf(game), news: whoSatOut(game) });
    return 'setup';
  }
  const [card, { games }, terms] = await Promise.all([
    api.rulesCard({}),
    api.history({ limit: RECENT_GAMES, withoutBanquets: true }),
    createTerms({ players: () => draft.seats.length, onChange: () => showTerms() }),
  ]);
  const limits = { minPlayers: card.minPlayers, maxPlayers: card.bigTablePlayers };
  /** @type {ReturnType<typeof createSeats>} */
  const seats = createSeats(draft.seats, limits, terms.refresh);
  const outlook = createOutlook();
  const bigTableNote = h('p', { class: 'big-table-note', role: 'status' });
  const known = createSuggestions(seats);
  const title = textInput({
    id: 'title',
    value: draft.title,
    placeholder: t('setup-title-hint'),
    'aria-label': t('setup-title-hint'),
    oninput: () => (draft.title = title.value),
  });
  const starter = submitButton(t('setup-start'), { id: 'start', class: 'button primary large' });

  function showTerms() {
    const count = draft.seats.length;
    const isBig = count > card.maxPlayers;
    side.classList.toggle('crowded', isBig);
    fill(bigTableNote, isBig && t('setup-big-table', { count, max: card.bigTablePlayers }));
    outlook.update(terms.current(), count);
  }

  async function start() {
    const { terms: chosen } = await terms.refresh();
    const table = { ...whoSits(draft.seats), title: draft.title, realDice: preferences.realDice };
    const game = await api.newGame({ ...table, ...chosen });
    draft = freshDraft();
    await go(`table/${game.id}`);
  }

  const paste = toolButton('edit', t('setup-paste'), seats.askForList, { id: 'paste-list' });
  const rules = toolButton('book', t('rules-title'), () => openRulesCard(terms.current()), { id: 'how-to-play' });
  const invitation = form(
    { className: 'invitation panel', submit: start, ...NOTHING_TO_LOSE },
    h('h2', 'heading', t('setup-heading')),
    games[0] && lastTimeButton(games[0], seats),
    seats.node,
    bigTableNote,
    known.node,
    h('div', 'setup-tools', seats.add, paste, orderTools(seats)),
    h('div', 'setup-extras', diceChoice(), terms.control),
    h('div', 'setup-extras', title, rules),
    h('div', 'setup-go', outlook.node, starter),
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
      seats.replace([...draft.seats], draft.news);
      draft.news = '';
      if (games.length > 0) known.load();
    },
    changed: terms.refresh,
  };
}

function diceChoice() {
  const node = choice({
    name: 'dice',
    label: t('setup-dice'),
    options: [
      ['virtual', t('setup-dice-virtual')],
      ['real', t('setup-dice-real')],
    ],
    value: preferences.realDice ? 'real' : 'virtual',
    onchange: (dice) => setPreference('realDice', dice === 'real'),
  });
  node.querySelector('legend')?.classList.add('visually-hidden');
  return node;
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
