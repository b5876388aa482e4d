// Recording how a hand went without following its plays.

import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button, checkbox, choice, field, keyCap } from '../../widgets/controls.js';
import { openFormDialog } from '../../widgets/dialog.js';
import { submitButton } from '../../widgets/form.js';
import { shortName } from '../../widgets/names.js';
import { countInput, readCount } from '../../widgets/number-input.js';

const NAME_LETTERS = 18;
/** Only never, once and more often make a difference. */
const OFTEN = 2;

/**
 * Where the bidding was followed, only the rest is asked.
 * @type {(sheet: Wire.Doudizhu, act: (action: Wire.DoudizhuAction) => Promise<unknown>) => void}
 */
export function openQuickEntry({ game, inPlay, settings, mostRobs, nextToOpen }, act) {
  const names = game.players.map((_, seat) => shortName(game, seat, NAME_LETTERS));
  const entered = { landlord: nextToOpen, bid: 1, robs: 0, winner: 0, plays0: OFTEN, plays1: OFTEN, plays2: OFTEN };

  /** @type {(name: keyof typeof entered, label: string, texts: string[], first?: number) => HTMLElement} */
  const pick = (name, label, texts, first = 0) =>
    choice({
      name,
      label,
      options: texts.map((text, index) => [first + index, text]),
      value: entered[name],
      onchange: (value) => (entered[name] = value),
    });

  const [bombs, hardBombs] = ['bombs', 'hard-bombs'].map((id) => countInput({ id, placeholder: '0' }));
  const rocket = checkbox(t('quick-rocket'), false);
  const doubles = names.map((name) => checkbox(t('offer-double', { name }), false));
  const frequencies = [t('quick-never'), t('quick-once'), t('quick-often')];

  async function save() {
    const { landlord, bid, robs, winner, plays0, plays1, plays2 } = entered;
    /** @type {Wire.HandTally} */
    const tally = {
      bombs: readBombs(bombs),
      hardBombs: readBombs(hardBombs),
      rocket: rocket.input.checked,
      plays: [plays0, plays1, plays2],
      winner: winner === 0 ? 'landlord' : 'farmers',
    };
    const [a, b, c] = doubles.map(({ input }) => input.checked);
    await act(
      inPlay
        ? { action: 'finish', tally }
        : { action: 'quick', hand: { landlord, bid, robs, doubled: [a, b, c], tally } },
    );
  }

  const contest = !inPlay && [
    pick('landlord', t('doudizhu-landlord'), names),
    pick('bid', t('quick-bid'), ['1', '2', '3'], 1),
    mostRobs > 0 &&
      pick(
        'robs',
        t('quick-robs'),
        Array.from({ length: mostRobs + 1 }, (_, count) => String(count)),
      ),
  ];

  /** @param {Wire.AppError} error */
  function blame({ code }) {
    if (code === 'too-many-bombs') return bombs;
    const silent = code === 'landlord-never-played' && (inPlay?.hand.landlord ?? entered.landlord);
    return silent !== false && document.querySelector(`[name=plays${silent}]:checked`);
  }

  async function enterVoid() {
    await act({ action: 'void', first: nextToOpen });
    dialog.close();
  }

  const dialog = openFormDialog(
    { title: t('offer-quick'), className: 'quick-entry', submit: save, blame },
    h('div', 'quick-row', contest),
    h('div', 'quick-row', !inPlay && settings.doubling && doubles.map(({ node }) => node)),
    h(
      'div',
      'quick-row',
      pick('winner', t('quick-winner'), [t('doudizhu-landlord'), t('doudizhu-farmers')]),
      field(t('quick-bombs'), bombs),
      settings.hardBombs && field(t('quick-hard-bombs'), hardBombs),
      rocket.node,
    ),
    h('p', 'label', t('quick-plays')),
    h(
      'div',
      'quick-row',
      /** @type {const} */ (['plays0', 'plays1', 'plays2']).map((name, seat) => pick(name, names[seat], frequencies)),
    ),
    h(
      'div',
      'actions',
      !inPlay && button(t('doudizhu-void'), enterVoid, { id: 'void' }),
      submitButton([t('quick-score'), keyCap('Enter')], { id: 'save' }),
    ),
  );
  // Left alone, a dialog gives the focus to its first name, whichever is chosen.
  /** @type {HTMLElement | null} */ (dialog.querySelector('[type=radio]:checked'))?.focus();
}

/** @param {HTMLInputElement} input The wire holds a count in one byte. */
function readBombs(input) {
  const found = readCount(input);
  if (found > 255) throw { code: 'too-many-bombs', found, input };
  return found;
}
