// Earlier years from a notebook: a row for each, typed or pasted, and saved together.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { showError, showNotice } from '../../core/notice.js';
import { isTouch } from '../../core/pointer.js';
import { go } from '../../core/router.js';
import { link } from '../../widgets/controls.js';
import { confirmFirst } from '../../widgets/dialog.js';
import { form, submitButton } from '../../widgets/form.js';
import { gameDate, listText } from '../results/index.js';
import { topBar } from '../shell/index.js';
import { createPastGrid } from './past-grid.js';

const MOST_DATES_NAMED = 6;

/** @param {Wire.PastYearCheck[]} checks Whether any second games among them are meant. */
async function confirmRepeats(checks) {
  const repeats = checks.filter(({ sameAsGame, sameAsRow }) => sameAsGame || sameAsRow !== null);
  const dates = [...new Set(repeats.map(({ playedOn, yearOnly }) => gameDate({ playedOn: playedOn ?? '', yearOnly })))];
  const named = listText(dates.length > MOST_DATES_NAMED ? [...dates.slice(0, MOST_DATES_NAMED), '…'] : dates);
  const words = { title: t('second-game-title'), text: t('second-game-text', { dates: named }), action: t('save') };
  return { areAny: repeats.length > 0, areMeant: repeats.length === 0 || (await confirmFirst(words)) };
}

/** @returns {Promise<import('../../core/router.js').Screen>} */
export async function open() {
  const { rules } = await api.rulesCard({});
  const leftOut = h('p', { class: 'past-left-out fine', role: 'status' });
  const count = h('p', 'past-count');
  const grid = createPastGrid({
    rules,
    onCount: (rows) => fill(count, rows > 0 && t('past-count', { rows })),
    onLeftOut: (lines) => fill(leftOut, lines.length > 0 && t('past-left-out', { lines: lines.join(' / ') })),
  });

  async function save() {
    if (grid.isBlank()) return grid.focus();
    const { rows, checks } = await grid.check({ isFinal: true });
    if (checks.some(({ faults }) => faults.length > 0)) return grid.focusFault();
    const repeats = await confirmRepeats(checks);
    if (!repeats.areMeant) return undefined;
    const games = await api.addPastYears({ rows, secondGames: repeats.areAny });
    await go('yearbook');
    return showNotice(t('past-saved', { rows: games.length }));
  }

  const heading = h(
    'div',
    'page-heading',
    h('div', {}, h('h1', 'heading', t('past-heading')), h('p', 'fine', t('past-text'))),
    link('correct', t('past-in-full'), { id: 'in-full', class: 'button' }),
  );
  const sheet = form(
    { className: 'past-form panel', submit: save, isChanged: () => !grid.isBlank() },
    grid.node,
    leftOut,
    h(
      'div',
      'actions',
      h('p', 'fine past-keys', t('past-keys')),
      count,
      link('yearbook', t('cancel'), 'button'),
      submitButton(t('save'), { id: 'save' }),
    ),
  );
  return {
    node: h('div', 'screen page past', topBar('yearbook'), h('main', {}, heading, sheet)),
    shown: () => isTouch() || grid.focus(),
    changed: () => grid.check().catch(showError),
  };
}
