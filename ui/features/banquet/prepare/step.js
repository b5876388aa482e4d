// The first step: what the banquet is, what it is played for, and who sits where.

import { api } from '../../../core/commands.js';
import { h } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';

/**
 * @param {import('../banquet.js').StepContext} context
 * @returns {Promise<import('../banquet.js').Step>}
 */
export async function create({ id, goTo }) {
  const start = () => api.startBanquet({ id }).then(() => goTo('play'));
  return {
    node: h('div'),
    show() {},
    primary: ({ started }) => (started ? null : { label: t('banquet-start'), run: start }),
  };
}
