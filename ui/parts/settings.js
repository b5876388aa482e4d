import { openDialog } from '../core/dialog.js';
import { LANGUAGES, t } from '../core/i18n.js';
import { preferences, setPreference } from '../core/preferences.js';
import { choice } from './controls.js';

export function openSettings() {
  const dialog = openDialog(
    { title: t('settings') },
    choice({
      name: 'language',
      label: t('settings-language'),
      options: [['system', t('settings-language-system')], ...Object.entries(LANGUAGES)],
      value: preferences.language,
      onchange: (value) => {
        dialog.close();
        return setPreference('language', value);
      },
    }),
  );
}
