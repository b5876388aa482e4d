// A revised roster: read it, see who came and went, and only then take it.

import { api } from '../../../core/commands.js';
import { fill, h } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { showNotice } from '../../../core/notice.js';
import { button } from '../../../widgets/controls.js';
import { openDialog, openFormDialog } from '../../../widgets/dialog.js';
import { form, NOTHING_TO_LOSE, submitButton } from '../../../widgets/form.js';
import { listText, tableName } from '../../results/index.js';
import { createRosterReader } from '../../roster/index.js';

const PAGE = 100;

/** @param {import('../banquet.js').StepContext} context */
export async function reviseRoster(context) {
  const { id } = context;
  let isRead = false;
  const next = submitButton(t('prepare-compare'), { id: 'compare', disabled: true });
  const reader = await createRosterReader({
    changed(soFar) {
      isRead = soFar !== null;
      next.disabled = !isRead;
    },
  });

  async function compare() {
    const people = reader.people();
    if (!people) throw { code: 'roster-in-doubt' };
    const revision = await api.reviseRoster({ id, people });
    openComparison(revision, context.banquet.started, async (comparison) => {
      const { came, went, changed } = await api.reviseRoster({ id, people, apply: true });
      await context.refresh();
      comparison.close();
      dialog.close();
      showNotice(t('prepare-revised', { came: came.length, went: went.length, changed: changed.length }));
    });
  }

  const dialog = openDialog(
    { title: t('prepare-revise'), className: 'prepare-form revision' },
    h('p', 'fine', t('prepare-revise-text')),
    h('div', 'dialog-scroll', reader.node),
    form({ submit: compare, isChanged: () => isRead }, h('div', 'actions', next)),
  );
  dialog.addEventListener('close', () => reader.close());
}

/**
 * @param {Wire.RosterRevision} revision
 * @param {boolean} started
 * @param {(dialog: HTMLDialogElement) => Promise<void>} apply
 */
function openComparison({ came, went, changed, unchanged, tableNames }, started, apply) {
  /** @param {Wire.SeatedGuest} guest */
  const facts = ({ name, group, staffNumber, table }) => [name, group, staffNumber, tableName(tableNames[table])];
  /** @param {Wire.SeatedGuest} guest */
  const listed = (guest) => [guest.name, facts(guest).slice(1).filter(Boolean).join(' · ')];
  /** @param {Wire.ChangedGuest} change */
  function difference({ before, after }) {
    const old = facts(before);
    const parts = facts(after).flatMap((now, place) => (now === old[place] ? [] : `${old[place] ?? '–'} → ${now}`));
    return [after.name, listText(parts)];
  }

  const isSame = came.length + went.length + changed.length === 0;
  const columns = h(
    'div',
    { class: 'dialog-scroll revision-columns', tabindex: 0 },
    column('came', came.map(listed)),
    column('went', went.map(listed)),
    column('changed', changed.map(difference)),
  );
  const leaving = started ? t('prepare-went-in-play') : t('prepare-went-before');
  /** @type {HTMLDialogElement} */
  const dialog = openFormDialog(
    { title: t('prepare-comparison'), className: 'wide', submit: () => apply(dialog), ...NOTHING_TO_LOSE },
    !isSame && columns,
    h('p', 'fine', isSame ? t('prepare-no-change') : t('prepare-unchanged', { count: unchanged })),
    went.length > 0 && h('p', 'misfit', leaving),
    h(
      'div',
      'actions',
      button(t('cancel'), () => dialog.close(), { autofocus: true }),
      !isSame && submitButton(t('prepare-apply'), { id: 'apply' }),
    ),
  );
}

/**
 * @param {'came' | 'went' | 'changed'} kind
 * @param {string[][]} rows Each one's name and details.
 */
function column(kind, rows) {
  const list = h('ul');
  const more = button(t('prepare-show-more'), () => show(list.children.length + PAGE), { class: 'button quiet' });

  /** @param {number} count */
  function show(count) {
    const items = rows
      .slice(0, count)
      .map(([name, details]) => h('li', {}, h('b', {}, name), h('small', 'fine', details)));
    fill(list, items);
    more.hidden = count >= rows.length;
  }

  show(PAGE);
  return h('section', { id: kind }, h('h3', {}, t(`prepare-${kind}`, { count: rows.length })), list, more);
}
