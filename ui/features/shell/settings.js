import { fill, h } from '../../core/dom.js';
import { setFullscreen, setTvLayout } from '../../core/fullscreen.js';
import { LANGUAGES, setLanguage, t } from '../../core/i18n.js';
import { isTouch } from '../../core/pointer.js';
import { PACES, preferences, setPreference } from '../../core/preferences.js';
import { refresh, reopen } from '../../core/router.js';
import { offersFullscreen, offersTvLayout } from '../../core/system.js';
import { isInBrowser } from '../../core/transport.js';
import { checkbox, choice, toolButton } from '../../widgets/controls.js';
import { mayLeave, openDialog } from '../../widgets/dialog.js';
import { openKeyList } from '../../widgets/key-list.js';
import { play } from '../../widgets/sound/speaker.js';
import { SOUNDS } from '../../widgets/sound/synth.js';
import { openAbout } from './about.js';

export function openSettings() {
  const body = h('div', 'settings');
  const dialog = openDialog({ title: t('settings') }, body);

  /** @param {string} language */
  async function switchLanguage(language) {
    // The screen behind is built afresh in the new language.
    const saved = (await mayLeave()) && setPreference('language', language);
    if (saved) await setLanguage(language).then(reopen);
    dialog.close();
    openSettings()
      .querySelectorAll('input')
      .forEach((input) => input.value === preferences.language && input.focus());
    return saved;
  }

  fill(
    body,
    choice({
      name: 'language',
      label: t('settings-language'),
      options: [['system', t('settings-language-system')], ...Object.entries(LANGUAGES)],
      value: preferences.language,
      onchange: switchLanguage,
    }),
    choice({
      name: 'pace',
      label: t('settings-pace'),
      options: PACES.map((pace) => [pace, t(`settings-pace-${pace}`)]),
      value: preferences.pace,
      onchange: (pace) => setPreference('pace', pace),
    }),
    soundControls(),
    checkbox(t('settings-live-odds'), preferences.liveOdds, (on) => setPreference('liveOdds', on).then(refresh)).node,
    offersTvLayout() && checkbox(t('settings-tv-layout'), preferences.tvLayout, setTvLayout).node,
    h(
      'div',
      'actions',
      offersFullscreen() && toolButton('expand', t('fullscreen'), () => setFullscreen()),
      !(isInBrowser && isTouch()) && toolButton('keyboard', t('keys-title'), openKeyList),
      toolButton('book', t('about'), openAbout, { id: 'about' }),
    ),
  );
  return dialog;
}

function soundControls() {
  const sample = () => play(SOUNDS.prize(3));
  const volume = h('input', {
    type: 'range',
    id: 'volume',
    min: 0.1,
    max: 1,
    step: 0.05,
    value: preferences.volume,
    'aria-label': t('settings-volume'),
  });
  volume.addEventListener('change', () => setPreference('volume', volume.valueAsNumber).then(sample));
  volume.disabled = preferences.muted;
  const sound = checkbox(t('settings-sound'), !preferences.muted, (on) => {
    volume.disabled = !on;
    return setPreference('muted', !on).then(sample);
  });
  return h('div', 'sound-controls', sound.node, volume);
}
