// Contests at tables that ended with no champion: opening, cancelling and restarting them.

import { api } from '../../../core/commands.js';
import { h } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { showNotice } from '../../../core/notice.js';
import { go } from '../../../core/router.js';
import { field } from '../../../widgets/controls.js';
import { confirmFirst, openFormDialog } from '../../../widgets/dialog.js';
import { NOTHING_TO_LOSE, submitButton } from '../../../widgets/form.js';
import { countInput, readCount } from '../../../widgets/number-input.js';
import { tableName } from '../../results/index.js';
import { offerUndo } from '../guests/changes.js';

/** @typedef {import('../banquet.js').StepContext} StepContext */

/** Without a limit, one unlucky table keeps the whole hall waiting. */
const SUGGESTED_LAPS = 3;

/**
 * @param {{ title: string, text: string, laps: number | null }} question
 * @param {(laps: number | null) => Promise<unknown>} begin
 * @param {() => void} [tell] Called once the dialog has gone.
 */
function askForLaps({ title, text, laps }, begin, tell) {
  const input = countInput({ id: 'laps', value: laps });
  async function submit() {
    await begin(readCount(input) || null);
    dialog.close();
    tell?.();
  }
  const dialog = openFormDialog(
    { ...NOTHING_TO_LOSE, title, submit, blame: ({ code }) => code === 'bad-laps' && input },
    h('p', {}, text),
    field(t('laps-cap'), input),
    h('div', 'actions', submitButton(t('play-begin'), { id: 'begin' })),
  );
  input.select();
}

/** @type {(context: StepContext, table: number) => string} */
const contestName = ({ banquet }, table) => t('table-contest', { table: tableName(banquet.tableNames[table]) });

/**
 * @param {StepContext} context
 * @param {number | null} table Null for all that can have one.
 */
export function openContests(context, table) {
  const { id, banquet } = context;
  const title = table === null ? t('play-contests', { count: banquet.contestsToOpen }) : contestName(context, table);
  function tellOfTheRest() {
    const count = context.banquet.contestsToOpen;
    if (table === null && count > 0) showNotice(t('play-too-few', { count }));
  }
  askForLaps(
    { title, text: t('ending-title-contest.text'), laps: SUGGESTED_LAPS },
    (laps) => api.openContests({ id, table, laps }).then(context.refresh),
    tellOfTheRest,
  );
}

/** @param {StepContext} context */
export async function playFirstContest({ id }) {
  const { tables } = await api.banquet({ id, states: ['waiting', 'playing'], limit: 1 });
  if (tables.length > 0) await go(`table/${tables[0].gameId}`);
}

/** @type {(context: StepContext, contest: Wire.BanquetTable) => Promise<void>} It replaces any that was opened since. */
async function bringBack({ id, refresh }, { number, gameId }) {
  await api.cancelContest({ id, table: number });
  await api.restoreGame({ gameId });
  await refresh();
}

/** @type {(context: StepContext, contest: Wire.BanquetTable) => Promise<void>} */
export async function cancelContest(context, contest) {
  const title = contestName(context, contest.number);
  const words = { title, text: t('play-cancel-text'), action: t('play-cancel-contest') };
  if ((contest.rolls > 0 || contest.champion) && !(await confirmFirst(words))) return;
  await api.cancelContest({ id: context.id, table: contest.number });
  await context.refresh();
  offerUndo(t('play-cancelled', { contest: title }), () => bringBack(context, contest));
}

/** @type {(context: StepContext, contest: Wire.BanquetTable) => Promise<void>} */
export async function restartContest(context, contest) {
  const title = contestName(context, contest.number);
  askForLaps(
    { title, text: t('play-restart-text'), laps: (await api.game({ gameId: contest.gameId })).laps },
    (laps) => api.cancelContest({ id: context.id, table: contest.number, restart: true, laps }).then(context.refresh),
    () => offerUndo(t('play-restarted', { contest: title }), () => bringBack(context, contest)),
  );
}
