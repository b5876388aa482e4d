// A quiet line of odds. It is asked for after a throw is shown, so it neither delays nor gives away one.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { preferences } from '../../core/preferences.js';
import { percent } from '../../widgets/numbers.js';

export function createLiveOdds() {
  const length = h('p', 'live-odds fine');
  const title = h('p', 'live-odds fine');
  /** @type {Wire.Game} */
  let shown;
  let asking = false;

  async function ask() {
    const asked = shown;
    asking = true;
    const live = await api.liveOdds({ gameId: asked.id }).finally(() => (asking = false));
    if (shown !== asked) return ask();
    if (!live) return [length, title].forEach((line) => fill(line));
    if (live.revision !== shown.revision) return;
    const { simulatedGames, expectedRolls, holderWins, vacantChance } = live.odds;
    const throws = Math.max(1, Math.round(expectedRolls));
    fill(
      length,
      live.minutes === null
        ? t('table-odds-throws', { throws })
        : t('table-odds-time', { throws, minutes: Math.ceil(live.minutes) }),
    );
    if (simulatedGames) length.append(' ', t('simulated'));
    fill(
      title,
      holderWins === null
        ? t('table-odds-vacant', { chance: percent(vacantChance) })
        : t('table-odds-holder', { chance: percent(holderWins) }),
      simulatedGames && ` ${t('simulated')}`,
    );
  }

  return {
    length,
    title,
    /** @param {Wire.Game} game */
    show(game) {
      shown = game;
      length.hidden = title.hidden = !preferences.liveOdds;
      if (preferences.liveOdds && !asking) ask();
    },
  };
}
