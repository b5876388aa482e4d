// A quiet line of odds, for those who want one. It is read after a throw is shown, so it neither delays nor gives away one.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { preferences, setPreference } from '../../core/preferences.js';
import { button } from '../../widgets/controls.js';
import { percent } from '../../widgets/numbers.js';

export function createLiveOdds() {
  const length = h('p', 'live-odds fine');
  const title = h('p', 'live-odds fine');
  const toggle = button('', switchOver, { id: 'odds-switch', class: 'odds-switch' });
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
        ? t('board-odds-throws', { throws })
        : t('board-odds-time', { throws, minutes: Math.ceil(live.minutes) }),
    );
    if (simulatedGames) length.append(' ', t('simulated'));
    fill(
      title,
      holderWins === null
        ? t('board-odds-vacant', { chance: percent(vacantChance) })
        : t('board-odds-holder', { chance: percent(holderWins) }),
      simulatedGames && ` ${t('simulated')}`,
    );
  }

  /** @param {Wire.Game} game */
  function show(game) {
    shown = game;
    const isWanted = preferences.liveOdds && !game.ranking;
    length.hidden = title.hidden = !isWanted;
    fill(toggle, preferences.liveOdds ? t('board-odds-hide') : t('board-odds-show'));
    if (isWanted && !asking) ask();
  }

  function switchOver() {
    const saved = setPreference('liveOdds', !preferences.liveOdds);
    [length, title].forEach((line) => fill(line));
    show(shown);
    return saved;
  }

  return { length, title, toggle, show };
}
