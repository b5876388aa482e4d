// Where one chance comes from: its split by the next die, and sequences that lead there.

import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button, iconButton } from '../../widgets/controls.js';
import { icon } from '../../widgets/icons.js';
import { percent } from '../../widgets/numbers.js';
import { grouped, shareBar } from './chances.js';
import { camelFigure, dieFace, faceName } from './pieces.js';

/**
 * @param {{ camel: Wire.Camel, place: number }} chance
 * @param {Wire.CamelExplanation} explanation
 * @param {{ play: (frames: Wire.CamelFrame[], faces: Element[]) => unknown, close: () => unknown }} actions
 */
export function drillDown({ camel, place }, { count, total, branches, sequences }, { play, close }) {
  /** @param {Wire.CamelBranch} branch */
  function cell(branch) {
    const share = branch.count / branch.total;
    const title = t('camel-branch', {
      face: faceName(branch.face),
      count: grouped(branch.count),
      total: grouped(branch.total),
    });
    return h('td', { title, 'data-ways': grouped(branch.count) }, percent(share), shareBar(share));
  }

  /** @param {Wire.Camel} colour */
  function row(colour) {
    const name = h('th', { scope: 'row', 'aria-label': t(`camel-${colour}`) }, camelFigure(colour));
    return h('tr', { 'data-camel': camel }, name, branches.filter(({ face }) => face.camel === colour).map(cell));
  }

  /** @param {Wire.CamelFrame[]} frames */
  function sequence(frames) {
    const faces = frames.map(({ face }) => dieFace(face));
    return button([icon('play'), ...faces], () => play(frames, faces), {
      class: 'sequence',
      title: t('camel-play-out'),
    });
  }

  const colours = [...new Set(branches.map(({ face }) => face.camel))];
  const heading = `${t(`camel-${camel}`)} · ${t(`camel-place-${place}`)} · ${percent(count / total, 1)}`;
  const columns = h(
    'tr',
    {},
    h('th', {}, t('camel-next-die')),
    [1, 2, 3].map((pips) => h('th', {}, pips)),
  );
  return [
    h('header', {}, h('h2', 'label', heading), iconButton('close', t('close'), close, { id: 'close-drill-down' })),
    branches.length > 0 && h('table', 'branches', h('thead', {}, columns), h('tbody', {}, colours.map(row))),
    h(
      'p',
      'fine',
      sequences.length > 0 ? t('camel-sequences') : count === 0 ? t('camel-impossible') : t('error-leg-over'),
    ),
    ...sequences.map(sequence),
  ];
}
