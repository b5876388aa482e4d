// The app's two Dou Dizhu screens, as the element frames them.

import { api } from '../../../../../ui/core/commands.js';
import { t } from '../../../../../ui/core/i18n.js';
import { cardFrame } from '../../../../../ui/features/card-games/index.js';
import { openSetUp } from '../../../../../ui/features/doudizhu/set-up.js';
import { openTable } from '../../../../../ui/features/doudizhu/table.js';
import { toolButton } from '../../../../../ui/widgets/controls.js';
import { confirmFirst } from '../../../../../ui/widgets/dialog.js';
import { createBackend } from './backend.js';
import { tellState } from './events.js';
import { createPastHands } from './past-hands.js';

/** @typedef {import('../../../../../ui/core/router.js').Screen} Screen */

/** @param {Element} part */
const optionsIn = (part) =>
  /** @type {NodeListOf<HTMLInputElement>} */ (part.querySelectorAll('.card-options :is(input, select)'));

/**
 * @param {Wire.DoudizhuDefaults} defaults
 * @param {Element} [earlier] The same form in another language, whose options are carried over.
 * @returns {Screen}
 */
export function setUpScreen(defaults, earlier) {
  const screen = openSetUp(defaults);
  const options = optionsIn(screen.node);
  if (earlier)
    optionsIn(earlier).forEach(({ value, checked, disabled }, index) =>
      Object.assign(options[index], { value, checked, disabled }),
    );
  return screen;
}

/** @type {(setUp: Screen, base: number) => void} */
export function enterBase({ node }, base) {
  const input = /** @type {HTMLInputElement} */ (node.querySelector('#base'));
  input.value = String(base);
  input.dispatchEvent(new Event('input'));
}

/**
 * @param {string} gameId
 * @param {Parameters<typeof createBackend>[0]} stakes
 * @param {() => unknown} onGone Called once the players have put the sheet away.
 * @returns {Promise<Screen>}
 */
export async function tableScreen(gameId, stakes, onGone) {
  const backend = createBackend(stakes);
  const first = await backend.load({ gameId });
  const past = createPastHands();

  async function startAfresh() {
    const question = { title: t('counter-new'), text: t('counter-new.text'), action: t('counter-new') };
    if (!(await confirmFirst(question))) return;
    await api.setCardGameBinned({ gameId, on: true });
    await onGone();
  }

  const newSheet = toolButton('plus', t('counter-new'), startAfresh, { id: 'new-sheet' });
  const screen = openTable(first, {
    backend,
    frame: (tools, ...content) => cardFrame('doudizhu', [tools, newSheet], ...content),
    onShow(sheet) {
      past.show(sheet);
      newSheet.hidden = sheet.stage !== 'idle';
      tellState(sheet);
    },
  });
  screen.node.querySelector('.card-log')?.before(past.node);
  return screen;
}

/** @param {Element} root Whether drawing the screen afresh would lose something, or cut a countdown short. */
export const isMidEntry = (root) => Boolean(root.querySelector('dialog, .picked .fan, #cancel-settling'));
