import { assetUrl } from '../../core/assets.js';
import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { offersSafeGraphics } from '../../core/system.js';
import { isInBrowser } from '../../core/transport.js';
import { button, checkbox } from '../../widgets/controls.js';
import { openDialog } from '../../widgets/dialog.js';

export async function openAbout() {
  const { version, dataDir, logFile, safeGraphics } = await api.about();
  const whereabouts = isInBrowser
    ? [
        [t('about-kept'), t('about-kept-here')],
        [t('about-desktop'), t('about-desktop-adds')],
      ]
    : [
        [t('about-data'), dataDir],
        [t('about-log'), logFile],
      ];
  const facts = [[t('about-version'), version], ...whereabouts];
  openDialog(
    { title: t('about'), className: 'about' },
    h(
      'dl',
      {},
      facts.map(([name, value]) => [h('dt', 'fine', name), h('dd', {}, value)]),
    ),
    offersSafeGraphics() && checkbox(t('about-safe-graphics'), safeGraphics, (on) => api.setSafeGraphics({ on })).node,
    h('p', 'fine', t('about-licences')),
    isInBrowser && h('div', 'actions', button(t('licences'), openLicences, { id: 'licences' })),
  );
}

/** The desktop app installs them as a file. */
async function openLicences() {
  const text = await (await fetch(assetUrl('licences.txt'))).text();
  openDialog(
    { title: t('licences'), className: 'wide' },
    h('pre', { class: 'dialog-scroll licences', tabindex: 0 }, text),
  );
}
