// A table's settings, at set-up and between hands.

import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button, checkbox, choice, countInput, field, readCount, select } from '../../widgets/controls.js';
import { openDialog } from '../../widgets/dialog.js';
import { playerName } from '../../widgets/names.js';
import { secondsChoice } from '../card-games/index.js';

const USUAL_BASES = { easy: 1, medium: 3, hard: 5 };
const TIMER_SECONDS = [10, 15, 30, 60];

/** @type {Wire.DoudizhuSettings} */
export const USUAL_SETTINGS = {
  base: USUAL_BASES.medium,
  wild: false,
  hardBombs: false,
  robbing: 'first',
  doubling: true,
  cap: null,
  bidSeconds: null,
};

/** @param {Wire.DoudizhuSettings} settings */
export function createCustoms(settings) {
  const base = countInput({ id: 'base', value: settings.base });
  const levels = choice({
    name: 'level',
    label: t('customs-level'),
    options: Object.entries(USUAL_BASES).map(([name, points]) => [points, `${t(`strength-${name}`)} ${points}`]),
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
 * @type {(sheet: Wire.Doudizhu, act: (action: Wire.DoudizhuAction) => Promise<unknown>) => void}
 */
export function openCustoms({ game, settings, standIns, offers }, act) {
  const customs = offers.some(({ kind }) => kind === 'configure') ? createCustoms(settings) : null;
  const boxes = standIns.map((on, seat) => checkbox(playerName(game, seat), on));

  async function save() {
    const wanted = customs?.read();
    if (wanted && JSON.stringify(wanted) !== JSON.stringify(settings))
      await act({ action: 'configure', settings: wanted });
    for (const [seat, { input }] of boxes.entries()) {
      if (input.checked !== standIns[seat]) await act({ action: 'stand-in', seat, on: input.checked });
    }
    dialog.close();
  }

  const dialog = openDialog(
    { title: t('customs'), className: 'customs' },
    customs?.node ?? h('p', 'fine', t('customs-fixed')),
    h('h3', 'label', t('customs-stand-ins')),
    h(
      'div',
      'card-options',
      boxes.map(({ node }) => node),
    ),
    h('div', 'actions', button(t('save'), save, { id: 'save', class: 'button primary' })),
  );
}
