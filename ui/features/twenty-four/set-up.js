// Who plays, how many computers join them, the time for a turn, and who sees a try.

import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { checkbox, field, select } from '../../widgets/controls.js';
import { openCardSetUp, secondsChoice } from '../card-games/index.js';
import { emptySeat } from '../seats/index.js';
import { pointsPicture } from './cards.js';

const TIMER_SECONDS = [30, 60, 120];

/** What has been typed outlives the screen. */
const draft = [emptySeat()];

export async function setUp() {
  const { maxPlayers, seconds, openTries } = await api.twentyFourDefaults();
  const counts = Array.from({ length: maxPlayers }, (_, count) => String(count));
  const computers = select(
    counts.map((count) => [count, count]),
    '0',
    (count) => (strength.disabled = count === '0'),
    { id: 'computers' },
  );
  const strength = select(
    ['easy', 'medium', 'hard'].map((own) => [own, t(`strength-${own}`)]),
    'medium',
    () => {},
    { id: 'strength', disabled: true },
  );
  const timer = secondsChoice(TIMER_SECONDS, seconds);
  const tries = checkbox(t('points-open-tries'), openTries);
  tries.input.id = 'open-tries';
  tries.node.classList.add('all-columns');
  return openCardSetUp({
    kind: 'twenty-four',
    seats: draft,
    limits: { minPlayers: 1, maxPlayers },
    picture: pointsPicture(),
    options: h(
      'div',
      'card-options',
      field(t('points-computers'), computers),
      field(t('points-strength'), strength),
      field(t('points-timer'), timer),
      tries.node,
    ),
    blame: ({ code }) => code === 'seat-count' && computers,
    begin: (who) =>
      api.newTwentyFour({
        ...who,
        computers: Array(Number(computers.value)).fill(strength.value),
        seconds: Number(timer.value),
        openTries: tries.input.checked,
      }),
  });
}
