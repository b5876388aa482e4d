// The host's say over the projector: opening its window, and choosing what it shows.

import { api } from '../../../core/commands.js';
import { art, h, loadStylesheet, redraw } from '../../../core/dom.js';
import { loadMessages, t } from '../../../core/i18n.js';
import { button, field, textInput, toolButton } from '../../../widgets/controls.js';
import { openDialog, openFormDialog } from '../../../widgets/dialog.js';
import { NOTHING_TO_LOSE, submitButton } from '../../../widgets/form.js';
import { countInput, readCount } from '../../../widgets/number-input.js';
import { sceneOfTheNight } from '../../projector/index.js';

/** Each scene's picture. */
const SCENES = {
  welcome: 'lantern',
  rules: 'die-4',
  countdown: 'moon',
  tables: 'mooncake',
  final: 'hat',
  draw: 'blossom',
};
const [USUAL_MINUTES, MOST_MINUTES, MINUTE_MS] = [10, 600, 60000];

/** @typedef {import('./step.js').StepContext} StepContext */

/** @param {StepContext} context */
export function projectorControl(context) {
  return toolButton('expand', t('projector'), () => openScenes(context), { id: 'projector' });
}

/** @param {StepContext} context */
async function openScenes(context) {
  await Promise.all([loadMessages('banquet-final'), loadStylesheet('features/banquet/final/projector-control.css')]);
  const tiles = h('div', { class: 'scene-tiles dialog-scroll', role: 'group', 'aria-label': t('scene-choose') });

  /** @param {Wire.ProjectorScene | null} scene */
  const choose = (scene) => api.setScene({ id: context.id, scene }).then(context.refresh).then(draw);

  function draw() {
    const { banquet } = context;
    /** @type {(name: string, picture: string, text: string, act: () => unknown) => HTMLElement} */
    const tile = (name, picture, text, act) =>
      button([art(picture, ''), h('b', {}, t(`scene-${name}`)), h('small', {}, text)], act, {
        id: `scene-${name}`,
        class: 'scene-tile',
        'aria-pressed': String(name === (banquet.scene?.show ?? 'follow')),
        disabled: name === 'tables' && !banquet.started,
      });
    const chosen = Object.entries(SCENES).map(([show, picture]) =>
      tile(show, picture, t(`scene-${show}.text`), () =>
        show === 'countdown'
          ? askForCountdown(banquet.scene, choose)
          : choose(/** @type {Wire.ProjectorScene} */ ({ show })),
      ),
    );
    const now = t('scene-follow.text', { scene: t(`scene-${sceneOfTheNight(banquet)}`) });
    redraw(
      tiles,
      tile('follow', 'rabbit', now, () => choose(null)),
      chosen,
    );
  }

  const openWindow = () => api.openProjector({ id: context.id }).then(() => dialog.close());
  draw();
  const dialog = openDialog(
    { title: t('projector'), className: 'scenes' },
    tiles,
    h(
      'div',
      'actions',
      h('p', 'fine', t('scene-hint')),
      button(t('scene-open'), openWindow, { id: 'open-projector', class: 'button primary', autofocus: true }),
    ),
  );
}

/**
 * @param {Wire.ProjectorScene | null} showing A countdown that is running fills in the form.
 * @param {(scene: Wire.ProjectorScene) => Promise<unknown>} choose
 */
function askForCountdown(showing, choose) {
  const running = showing?.show === 'countdown' ? showing : null;
  const left = Math.ceil(((running?.endsAt ?? 0) - Date.now()) / MINUTE_MS);
  const minutes = countInput({ id: 'countdown-minutes', value: left > 0 ? left : USUAL_MINUTES, autofocus: true });
  const label = textInput({
    id: 'countdown-label',
    value: running?.label ?? '',
    placeholder: t('scene-countdown-example'),
  });

  function submit() {
    const count = readCount(minutes);
    if (count < 1 || count > MOST_MINUTES) throw { code: 'countdown-minutes', max: MOST_MINUTES, input: minutes };
    const isSameTime = running && left > 0 && minutes.value === minutes.defaultValue;
    const endsAt = isSameTime ? running.endsAt : Date.now() + count * MINUTE_MS;
    return choose({ show: 'countdown', endsAt, label: label.value.trim() });
  }

  openFormDialog(
    { title: t('scene-countdown'), className: 'narrow', submit, blame: () => label, ...NOTHING_TO_LOSE },
    field(t('scene-countdown-minutes'), minutes),
    field(t('scene-countdown-label'), label),
    h('div', 'actions', submitButton(t('scene-countdown-start'), { id: 'start-countdown' })),
  );
  minutes.select();
}
