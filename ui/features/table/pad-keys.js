// The pad from a keyboard.

import { t } from '../../core/i18n.js';
import { showError } from '../../core/notice.js';
import { CALL_KEYS, callLabel, offeredCalls } from './calls.js';

/** A typist's space comes this soon after the last key of a throw. */
const TYPING_MS = 500;

/** @typedef {import('../../core/keys.js').Binding} Binding */

/**
 * A key that works, and is listed, only at times.
 * @param {string} key
 * @param {() => boolean} applies
 * @param {() => unknown} run
 * @param {() => string} help
 * @returns {Binding}
 */
export function keyWhile(key, applies, run, help) {
  return {
    keys: [key],
    run: () => applies() && run(),
    get help() {
      return applies() ? help() : undefined;
    },
  };
}

/** @param {import('./pad.js').Pad} pad */
export function createPadKeys(pad) {
  const { faces, winners } = pad;
  /** Until when a Space is the end of what was typed. People who space their faces may take their time. */
  let typingUntil = 0;
  let isSpaced = false;

  /** @param {() => unknown} enter */
  function type(enter) {
    if (faces.count() === 0) isSpaced = false;
    enter();
    typingUntil = isSpaced ? Infinity : performance.now() + TYPING_MS;
  }

  /** @param {number} digit */
  function enterDigit(digit) {
    if (!faces.isOpen() && pad.isPicking() && winners.type(digit)) return;
    // In mid-entry a 0 is a slip of the finger, not a blank throw.
    if (digit === 0 && faces.count() === 0) pad.call('blank');
    else faces.add(digit);
  }

  const isReal = () => pad.kind() !== 'virtual';
  const callKeys = [...CALL_KEYS].map(([key, name]) =>
    keyWhile(
      key,
      () => isReal() && offeredCalls(pad.game()).includes(name),
      () => type(() => pad.call(name)),
      () => callLabel(pad.game(), name),
    ),
  );

  /** @type {Binding[]} */
  const keys = [
    { keys: ['0'], run: () => type(() => enterDigit(0)), help: t('pad-key-blank') },
    ...callKeys,
    keyWhile('z', isReal, pad.askForFaces, () => t('pad-key-title')),
    {
      keys: [...'123456789'],
      run: (key) => type(() => enterDigit(Number(key))),
      get caption() {
        return `1 – ${pad.isPicking() ? pad.game().players.length : 6}`;
      },
      get help() {
        return pad.isPicking() ? t('pad-key-seat') : t('pad-key-faces');
      },
    },
    { keys: ['x'], run: () => type(() => pad.note('void')), help: t('pad-key-void') },
    keyWhile('p', pad.mayPick, pad.toggleWinners, () => t('pad-key-winners')),
    {
      keys: ['n'],
      run: () => isReal() && pad.closeRound(),
      get help() {
        return pad.mayCloseRound() ? t('pad-key-round') : undefined;
      },
    },
    { keys: ['Backspace'], run: () => (faces.isOpen() ? faces.erase() : pad.clear()), help: t('pad-key-erase') },
    { keys: ['Escape'], run: () => pad.isStarted() && pad.clear() },
    {
      keys: ['Enter'],
      run: () =>
        faces.count() > 0 &&
        !document.activeElement?.matches('button') &&
        showError({ code: 'dice-count', found: faces.count() }),
    },
  ];

  return {
    keys,

    /** Whether this Space is part of something like "4 4 4 4 1 1 ", and so no throw. */
    takesSpace() {
      const isTyped = pad.isStarted() || performance.now() < typingUntil;
      isSpaced = faces.count() > 0;
      typingUntil = 0;
      return isTyped;
    },

    /** The typist has moved on to something else. */
    endTyping: () => void (typingUntil = 0),
  };
}
