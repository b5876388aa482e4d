// Calling time on every table, and taking that back.

import { api } from '../../../core/commands.js';
import { t } from '../../../core/i18n.js';
import { showNotice } from '../../../core/notice.js';
import { confirmFirst } from '../../../widgets/dialog.js';

/** @param {import('../banquet.js').StepContext} context */
export async function callTime({ id, banquet, refresh }) {
  const text = t('play-call-time-text', { playing: banquet.counts.playing, waiting: banquet.counts.waiting });
  if (!(await confirmFirst({ title: t('play-call-time'), text, action: t('play-call-time') }))) return;
  await api.callTime({ id });
  await refresh();
}

/** @param {import('../banquet.js').StepContext} context */
export async function resumePlay({ id, banquet, refresh }) {
  const words = { title: t('play-resume'), text: t('play-resume-text'), action: t('play-resume') };
  if (banquet.finals.length > 0 && !(await confirmFirst(words))) return;
  await api.resumePlay({ id });
  await refresh();
  showNotice(t('play-resumed'));
}
