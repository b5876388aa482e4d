// A card game's table in the app, with the tools that every stored game has.

import { t } from '../../core/i18n.js';
import { iconButton } from '../../widgets/controls.js';
import { cardCopiesLine } from '../copies/index.js';
import { cardGameEntry, moveToBin } from '../game-list/index.js';
import { inviteButton } from '../invite/index.js';
import { cardFrame } from './card-frame.js';

/**
 * @param {Wire.CardGame} game
 * @param {import('../../core/dom.js').Children} tools
 * @param {...HTMLElement} content
 */
export function cardTable(game, tools, ...content) {
  const { id, kind } = game;
  const remove = () => moveToBin(cardGameEntry(game), 'shelf', t('card-game-deleted'));
  const more = [inviteButton({ kind, id }), iconButton('bin', t('delete'), remove, { id: 'delete' })];
  return cardFrame(kind, [tools, more].flat(), cardCopiesLine(game), ...content);
}
