// Who holds the banquet, when, and by which rules.

import { api } from '../../../core/commands.js';
import { art, h, redraw } from '../../../core/dom.js';
import { formatDate, t } from '../../../core/i18n.js';
import { button } from '../../../widgets/controls.js';
import { editTerms, openRulesCard, unusualTerms } from '../../terms/index.js';
import { whenChanged } from '../when-changed.js';
import { editDetails } from './details.js';

/** @param {import('../banquet.js').StepContext} context */
export function createInvitation(context) {
  const node = h('section', { class: 'prepare-tile', id: 'invitation' });

  async function rules() {
    const { details, started, tableSizes } = context.banquet;
    const table = await api.tableTerms(details.terms);
    if (started) return openRulesCard(table);
    const largest = Math.min(Math.max(...tableSizes), details.maxPlayers);
    await editTerms(table, {
      players: largest > 1 ? largest : undefined,
      unlisted: details.items ? t('prepare-own-prizes') : undefined,
      save: (terms) => api.editBanquet({ id: context.id, terms }).then(context.refresh),
    });
  }

  /** @param {Wire.Banquet} banquet */
  async function draw({ playedOn, details }) {
    const table = await api.tableTerms(details.terms);
    const terms = [
      t(`rules-${table.terms.rules}`),
      ...unusualTerms({ ...table, unusualRules: false }),
      details.realDice ? t('setup-dice-real') : t('setup-dice-virtual'),
    ].join(' · ');
    const occasion = details.organisation ?? formatDate(playedOn);
    redraw(
      node,
      art('moon', 'tile-art'),
      h('h2', { class: 'clip', title: occasion }, occasion),
      h('p', { class: 'clip', title: terms }, terms),
      h(
        'div',
        'actions',
        button(t('prepare-details'), () => editDetails(context), { id: 'edit-details' }),
        button(t('rules'), rules, { id: 'edit-terms' }),
      ),
    );
  }

  const shows = (/** @type {Wire.Banquet} */ { playedOn, details }) => [
    playedOn,
    details.terms,
    details.realDice,
    details.organisation,
  ];
  return { node, show: whenChanged(shows, draw) };
}
