// A merge's report: what needs a decision, then what changed, then what is in the bin.

import { api } from '../../core/commands.js';
import { fill, h, loadStylesheet } from '../../core/dom.js';
import { formatDate, loadMessages, t } from '../../core/i18n.js';
import { button, link } from '../../widgets/controls.js';
import { shortName } from '../../widgets/names.js';
import { decisionList } from '../copies/index.js';
import { cardGameEntry } from '../game-list/index.js';
import { gameTitle } from '../results/index.js';
import { doubtList } from './doubts.js';

/** So many of each kind are named at first, and so many more at each press. */
const [AT_FIRST, AT_A_PRESS] = [4, 20];
/** @type {Wire.Merging[]} */
const CHANGES = ['added', 'extended', 'edited', 'merged', 'separated', 'restored'];
/** @type {Wire.Merging[]} */
const BINNED = ['deleted', 'added-to-bin'];

/**
 * A change's name, and its page if it has one.
 * @param {Wire.MergeChange} change
 * @returns {Promise<{ title: string, place?: string }>}
 */
async function describe({ thing, id, name, playedOn }) {
  if (thing === 'game' || thing === 'banquet-game') {
    const game = await api.game({ gameId: id });
    const champion = game.zhuangyuan && shortName(game, game.zhuangyuan.seat);
    return { title: [gameTitle(game), champion].filter(Boolean).join(' · '), place: `game/${id}` };
  }
  if (thing === 'card-game') {
    const game = await api.cardGame({ gameId: id });
    await loadMessages(game.kind);
    return cardGameEntry(game);
  }
  const title = name ?? (playedOn ? formatDate(playedOn) : '');
  return thing === 'banquet' || thing === 'person' ? { title, place: `${thing}/${id}` } : { title };
}

/** @param {Wire.MergeChange[]} changes Of one kind, to one kind of thing. */
async function line(changes) {
  const [{ thing, change }] = changes;
  // Several photographs of one game name it once.
  const subjects = [...new Map(changes.map((own) => [own.id, own])).values()];
  subjects.sort((one, other) => (other.playedOn ?? '').localeCompare(one.playedOn ?? ''));
  const more = button('', () => nameMore(AT_A_PRESS), { class: 'button quiet' });
  const names = h('div', 'merged-names', more);
  let named = 0;

  /** @param {number} count */
  async function nameMore(count) {
    const described = await Promise.all(subjects.slice(named, named + count).map(describe));
    named += described.length;
    const hasPage = !BINNED.includes(change);
    more.before(
      ...described.map(({ title, place }) =>
        place && hasPage ? link(place, title, 'clip') : h('span', 'clip', title),
      ),
    );
    fill(more, t('merging-more', { count: subjects.length - named })).hidden = named === subjects.length;
  }

  await nameMore(AT_FIRST);
  const what = t(`merging-thing-${thing}`, { count: changes.length });
  return h('li', { 'data-change': change }, h('strong', {}, t(`merging-${change}`, { what })), names);
}

/** @type {(title: string, kinds: Wire.Merging[], report: Wire.MergeReport) => Promise<HTMLElement | null>} */
async function section(title, kinds, { changes }) {
  const groups = kinds.flatMap((kind) => {
    const own = changes.filter(({ change }) => change === kind);
    const things = [...new Set(own.map(({ thing }) => thing))];
    return things.map((wanted) => own.filter(({ thing }) => thing === wanted));
  });
  if (groups.length === 0) return null;
  return h('section', {}, h('h2', 'heading', title), h('ul', {}, await Promise.all(groups.map(line))));
}

/** @param {Wire.MergeReport} report */
export async function mergeReport(report) {
  await Promise.all([loadMessages('merging'), loadStylesheet('features/merging/merging.css')]);
  const undecided = [
    ...report.diverged.map((gameId) => ({ gameId })),
    ...report.divergedCardGames.map((gameId) => ({ gameId, cards: true })),
  ];
  const parts = await Promise.all([
    undecided.length > 0 ? decisionList(undecided) : null,
    doubtList(report.doubts),
    section(t('merging-changes'), CHANGES, report),
    section(t('merging-bin'), BINNED, report),
  ]);
  return h(
    'div',
    { class: 'merge-report dialog-scroll', role: 'status' },
    parts.some(Boolean) ? parts : h('p', {}, t('merging-nothing')),
    report.unchanged > 0 && h('p', 'fine', t('merging-unchanged', { count: report.unchanged })),
  );
}
