// A table's settings, at set-up and between hands.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { checkbox, choice, field, select } from '../../widgets/controls.js';
import { openFormDialog } from '../../widgets/dialog.js';
import { submitButton } from '../../widgets/form.js';
import { playerName } from '../../widgets/names.js';
import { countInput, readCount } from '../../widgets/number-input.js';
import { secondsChoice } from '../card-games/index.js';

const TIMER_SECONDS = [10, 15, 30, 60];

/** @param {Wire.DoudizhuDefaults} start The settings to show, and the usual bases. */
export function createCustoms({ settings, bases }) {
  const base = countInput({ id: 'base', value: settings.base });
  const levels = choice({
    name: 'level',
    label: t('customs-level'),
    options: Object.entries(bases)
      .sort(([, a], [, b]) => a - b)
      .map(([name, points]) => [points, `${t(`strength-${name}`)} ${points}`]),
    value: settings.base,
    onchange: (points) => (base.value = String(points)),
  });
  levels.classList.add('two-columns');
  base.addEventListener('input', () =>
    levels.querySelectorAll('input').forEach((radio) => (radio.checked = radio.value === base.value)),
  );
  const cap = countInput({ id: 'cap', value: settings.cap, placeholder: t('switched-off') });
  const robbing = select(
    ['off', 'first', 'rob-back'].map((way) => [way, t(`customs-robbing-${way}`)]),
    settings.robbing,
    () => {},
    { id: 'robbing' },
  );
  const timer = secondsChoice(TIMER_SECONDS, settings.bidSeconds);
  const doubling = checkbox(t('customs-doubling'), settings.doubling);
  const hardBombs = checkbox(t('customs-hard-bombs'), settings.hardBombs);
  const wild = checkbox(t('customs-wild'), settings.wild, (on) => (hardBombs.input.disabled = !on));
  hardBombs.input.disabled = !settings.wild;

  return {
    node: h(
      'div',
      'card-options',
      levels,
      field(t('doudizhu-base'), base),
      field(t('customs-robbing'), robbing),
      field(t('customs-cap'), cap),
      field(t('customs-timer'), timer),
      doubling.node,
      wild.node,
      hardBombs.node,
    ),

    /** @param {Wire.AppError} error */
    blame: ({ code }) => (code === 'bad-stakes' || code === 'score-too-large') && base,

    /** @returns {Wire.DoudizhuSettings} */
    read: () => ({
      base: readCount(base),
      wild: wild.input.checked,
      hardBombs: hardBombs.input.checked,
      robbing: /** @type {Wire.Robbing} */ (robbing.value),
      doubling: doubling.input.checked,
      cap: readCount(cap) || null,
      bidSeconds: Number(timer.value) || null,
    }),
  };
}

/**
 * Stand-ins can change at any time, and the stakes only between hands.
 * @type {(sheet: Wire.Doudizhu, act: (action: Wire.DoudizhuAction) => Promise<unknown>) => Promise<void>}
 */
export async function openCustoms({ game, settings, standIns, offers }, act) {
  const { bases } = await api.doudizhuDefaults();
  const customs = offers.some(({ kind }) => kind === 'configure') ? createCustoms({ settings, bases }) : null;
  const boxes = standIns.map((on, seat) => checkbox(playerName(game, seat), on));

  async function save() {
    const wanted = customs?.read();
    if (wanted && JSON.stringify(wanted) !== JSON.stringify(settings))
      await act({ action: 'configure', settings: wanted });
    for (const [seat, { input }] of boxes.entries()) {
      if (input.checked !== standIns[seat]) await act({ action: 'stand-in', seat, on: input.checked });
    }
  }

  openFormDialog(
    { title: t('doudizhu-customs'), className: 'customs', submit: save, blame: customs?.blame },
    customs?.node ?? h('p', 'fine', t('customs-fixed')),
    h('h3', 'label', t('customs-stand-ins')),
    h(
      'div',
      'card-options',
      boxes.map(({ node }) => node),
    ),
    h('div', 'actions', submitButton(t('save'), { id: 'save' })),
  );
}
