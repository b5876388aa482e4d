// The evening so far: totals, win rates, the trend, who owes whom, and every hand.

import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { lineChart } from '../../widgets/chart.js';
import { playerName, shortName } from '../../widgets/names.js';
import { percent, signed } from '../../widgets/numbers.js';
import { backupOffer } from '../browser/index.js';
import { breakdown, notedCallText } from './words.js';

const LEGEND_LETTERS = 16;

/** @type {(headings: string[], rows: HTMLElement[]) => HTMLElement} */
const table = (headings, rows) =>
  h(
    'table',
    'list',
    h(
      'thead',
      {},
      h(
        'tr',
        {},
        headings.map((text) => h('th', {}, text)),
      ),
    ),
    h('tbody', {}, rows),
  );

/** @param {Wire.Doudizhu} sheet */
export function historyPage(sheet) {
  if (sheet.records.length === 0) return [h('p', 'empty', t('doudizhu-no-hands'))];
  return [
    h('section', 'panel', standings(sheet), h('h2', 'label', t('doudizhu-payments')), payments(sheet)),
    h('section', 'panel', trend(sheet)),
    backupOffer(),
    h('section', 'panel hands', hands(sheet)),
  ];
}

/** @param {Wire.Doudizhu} sheet */
function standings({ game, standings: all }) {
  /** @type {(wins: number, hands: number) => HTMLElement} */
  const rate = (wins, count) =>
    h('td', 'rate', count > 0 ? `${percent(wins / count)} · ${t('doudizhu-wins', { wins, hands: count })}` : '–');
  const rows = all.map((own, seat) =>
    h(
      'tr',
      {},
      h('th', { scope: 'row' }, shortName(game, seat)),
      h('td', 'points', signed(own.total)),
      rate(own.landlordWins, own.landlordHands),
      rate(own.farmerWins, own.farmerHands),
    ),
  );
  return table([t('player'), t('total'), t('doudizhu-as-landlord'), t('doudizhu-as-farmer')], rows);
}

/** @param {Wire.Doudizhu} sheet */
function payments({ game, payments: all }) {
  const lines = all.map(({ from, to, amount }) =>
    t('doudizhu-pays', { from: playerName(game, from), to: playerName(game, to), amount }),
  );
  return h(
    'ul',
    'payments',
    (lines.length > 0 ? lines : [t('doudizhu-even')]).map((line) => h('li', {}, line)),
  );
}

/** @param {Wire.Doudizhu} sheet */
function trend({ game, standings: all }) {
  /** @type {import('../../widgets/chart.js').Series[]} */
  const series = all.map((own, seat) => ({
    name: shortName(game, seat, LEGEND_LETTERS),
    points: [0, ...own.trend].map((total, hand) => [hand, total]),
  }));
  return lineChart({
    label: t('doudizhu-trend'),
    series,
    x: { title: t('doudizhu-hand'), whole: true },
    y: { title: t('doudizhu-trend'), whole: true },
    width: 560,
    height: 250,
  }).node;
}

/** @param {Wire.Doudizhu} sheet */
function hands({ game, records }) {
  const rows = records.map((record, index) => {
    const { hand, scored, standIns } = record;
    const stoodIn = standIns.flatMap((on, seat) =>
      on ? [t('doudizhu-stood-in', { name: shortName(game, seat) })] : [],
    );
    const summary = scored ? [...breakdown(game, record), ...stoodIn].join(' · ') : t('doudizhu-void');
    const evidence = hand.calls.map((call) => `${shortName(game, call.seat)}: ${notedCallText(call)}`).join(' → ');
    return h(
      'tr',
      {},
      h('td', {}, index + 1),
      h('td', {}, hand.landlord !== null && shortName(game, hand.landlord)),
      h('td', {}, evidence ? h('details', {}, h('summary', {}, summary), h('p', 'fine', evidence)) : summary),
      game.players.map((_, seat) => h('td', 'points', scored && signed(scored.scores[seat]))),
    );
  });
  const names = game.players.map((_, seat) => shortName(game, seat));
  return table([t('doudizhu-hand'), t('doudizhu-landlord'), t('doudizhu-breakdown'), ...names], rows.reverse());
}
