// A step through every throw, beside what each player had won by then.

import { REPEATS } from '../../core/action.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { iconButton } from '../../widgets/controls.js';
import { icon } from '../../widgets/icons.js';
import { playerName } from '../../widgets/names.js';
import { diceRow } from '../../widgets/pieces.js';
import {
  asideTexts,
  awardText,
  entryText,
  isContest,
  prizeChips,
  throwName,
  tierName,
  total,
} from '../results/index.js';
import { createRace } from './race.js';

const STEP_MS = 700;

/**
 * @param {Wire.Game} game
 * @param {Wire.ReplayStep} step
 */
function describe(game, { entry, pool, zhuangyuan }) {
  const standing = [
    h('p', 'label', tierName(game, 'zhuangyuan')),
    h('p', 'clip', zhuangyuan ? playerName(game, zhuangyuan.seat) : t('title-vacant')),
    total(pool) > 0 && h('p', 'label', t('left-over')),
    total(pool) > 0 && prizeChips(pool, game),
  ];
  if (entry.entry !== 'throw') return [h('p', {}, entryText(game, entry)), ...standing];
  return [
    h('p', 'fine', t('game-when', { number: entry.number, round: entry.round })),
    entry.dice && diceRow(entry.dice, entry.tier ? entry.scoring : undefined),
    h('strong', 'heading', throwName(game, entry)),
    ...[awardText(game, entry), ...asideTexts(game, entry)].map((text) => h('p', {}, text)),
    ...standing,
  ];
}

/**
 * @param {Wire.Game} game
 * @param {Wire.ReplayStep[]} steps
 */
export function createReplay(game, steps) {
  const race = isContest(game) ? null : createRace(game, steps);
  const now = h('div', { class: 'replay-now', 'aria-live': 'polite' });
  const slider = h('input', {
    type: 'range',
    min: 1,
    max: steps.length,
    'aria-label': t('game-replay'),
    oninput: () => step(0),
  });
  const toggle = iconButton('play', t('game-replay-play'), () => (timer ? pause() : play()), { id: 'replay-play' });
  let timer = 0;

  /** @param {number} position The slider keeps it within the game. */
  function show(position) {
    slider.value = String(position);
    race?.show(slider.valueAsNumber);
    fill(now, describe(game, steps[slider.valueAsNumber - 1]));
    if (slider.valueAsNumber === steps.length) pause();
  }

  /** @param {number} by */
  function step(by) {
    pause();
    show(slider.valueAsNumber + by);
  }

  function play() {
    if (slider.valueAsNumber === steps.length) show(1);
    timer = setInterval(() => show(slider.valueAsNumber + 1), STEP_MS);
    fill(toggle, icon('pause'));
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    fill(toggle, icon('play'));
  }

  show(1);
  const controls = h(
    'div',
    'replay-controls',
    iconButton('back', t('game-replay-back'), () => step(-1), REPEATS),
    toggle,
    iconButton('forward', t('game-replay-on'), () => step(1), { id: 'replay-on', ...REPEATS }),
    slider,
  );
  return {
    node: h(
      'section',
      {},
      h('h2', 'heading section-heading', t('game-replay')),
      h('div', 'replay panel', race?.node, now, controls),
    ),
    keys: [
      { keys: ['ArrowLeft'], run: () => step(-1), help: t('game-replay-back') },
      { keys: ['ArrowRight'], run: () => step(1), help: t('game-replay-on') },
    ],
    pause,
  };
}
