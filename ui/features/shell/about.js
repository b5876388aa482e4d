import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { offersSafeGraphics } from '../../core/system.js';
import { checkbox } from '../../widgets/controls.js';
import { openDialog } from '../../widgets/dialog.js';

export async function openAbout() {
  const { version, dataDir, logFile, safeGraphics } = await api.about();
  const facts = [
    [t('about-version'), version],
    [t('about-data'), dataDir],
    [t('about-log'), logFile],
  ];
  openDialog(
    { title: t('about'), className: 'about' },
    h(
      'dl',
      {},
      facts.map(([name, value]) => [h('dt', 'fine', name), h('dd', {}, value)]),
    ),
    offersSafeGraphics() && checkbox(t('about-safe-graphics'), safeGraphics, (on) => api.setSafeGraphics({ on })).node,
    h('p', 'fine', t('about-licences')),
  );
}
