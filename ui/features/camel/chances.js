// Each racer's exact chance of every place in the leg, and the estimate for the whole race.

import { fill, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button } from '../../widgets/controls.js';
import { percent } from '../../widgets/numbers.js';
import { camelLabel } from './pieces.js';

const PLACES = [0, 1, 2, 3, 4];

/** @param {number} value */
export const grouped = (value) => value.toLocaleString('en');

/** @param {number} share */
export const shareBar = (share) => h('i', { class: 'meter', style: { '--share': share } });

/** @param {string} percentage Its sign is set smaller where columns are narrow. */
const withUnit = (percentage) => [percentage.slice(0, -1), h('span', 'unit', '%')];

/**
 * The cells are built once, so that each keeps its place and its focus.
 * @param {Wire.Camel[]} racers
 * @param {(camel: Wire.Camel, place: number) => unknown} onExplain
 */
export function createChances(racers, onExplain) {
  const rows = racers.map((camel) => ({
    camel,
    places: PLACES.map((place) =>
      button(null, () => onExplain(camel, place), { id: `chance-${camel}-${place}`, class: null }),
    ),
    wins: h('td', 'estimate'),
    loses: h('td', 'estimate'),
  }));
  const [exact, margin] = [h('p', 'fine'), h('p', 'fine estimate')];
  const headings = h(
    'tr',
    {},
    h('th', {}, t('camel-this-leg')),
    PLACES.map((place) => h('th', {}, t(`camel-place-${place}`))),
    h('th', 'estimate', t('camel-wins')),
    h('th', 'estimate', t('camel-loses')),
  );
  const body = rows.map(({ camel, places, wins, loses }) =>
    h(
      'tr',
      { 'data-camel': camel },
      h('th', { scope: 'row' }, camelLabel(camel)),
      places.map((cell) => h('td', {}, cell)),
      wins,
      loses,
    ),
  );

  return {
    node: h('section', 'chances panel', h('table', {}, h('thead', {}, headings), h('tbody', {}, body)), exact, margin),

    /** @param {Wire.CamelOdds} odds */
    show({ total, racers: all }) {
      all.forEach(({ counts }, row) =>
        counts.forEach((count, place) => {
          const cell = set(rows[row].places[place], { class: count === 0 ? 'nil' : null });
          fill(
            cell,
            h('b', {}, withUnit(percent(count / total, 1))),
            shareBar(count / total),
            h('small', {}, grouped(count)),
          );
        }),
      );
      fill(exact, t('camel-exact', { total: grouped(total) }));
    },

    /** @param {Wire.RaceOdds} race */
    showRace(race) {
      for (const { camel, wins, loses } of rows) {
        /** @param {number} [share] */
        const text = (share = 0) => [
          race.margin > 0 && h('span', 'roughly', '≈'),
          `${(share * 100).toFixed(race.margin > 0 ? 1 : 0)}%`,
        ];
        fill(wins, text(race.winner[camel]));
        fill(loses, text(race.loser[camel]));
      }
      const points = (Math.ceil(race.margin * 1e4) / 100).toFixed(2);
      fill(
        margin,
        race.margin > 0 ? t('camel-estimate', { races: grouped(race.races), points }) : t('error-race-over'),
      );
    },
  };
}
