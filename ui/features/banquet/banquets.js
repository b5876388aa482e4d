import { api } from '../../core/commands.js';
import { h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button, link } from '../../widgets/controls.js';
import { emptyPage } from '../../widgets/pieces.js';
import { banquetEntry, entryRow } from '../game-list/index.js';
import { topBar } from '../shell/index.js';
import { holdAgain } from './again.js';

/** @returns {Promise<import('../../core/router.js').Screen>} */
export async function open() {
  const banquets = (await api.banquets()).filter(({ inBin }) => !inBin);
  const create = link('roster', t('banquets-new'), { id: 'new', class: 'button primary' });
  const again = button(t('banquets-again'), () => holdAgain(banquets), { id: 'again' });
  const heading = h(
    'div',
    'page-heading',
    h('h1', 'heading', t('nav-banquets')),
    banquets.length > 0 && [again, create],
  );
  const content =
    banquets.length > 0
      ? h('div', 'game-rows', banquets.map(banquetEntry).map(entryRow))
      : emptyPage(t('banquets-empty'), t('banquets-empty-text'), create);
  return { node: h('div', 'screen page banquets', topBar('banquets'), h('main', { tabindex: 0 }, heading, content)) };
}
