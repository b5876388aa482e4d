// The score keeper's own actions: dealing, settling, restarting and the history.

import { t } from '../../core/i18n.js';
import { confirmFirst } from '../../widgets/dialog.js';
import { shortName } from '../../widgets/names.js';
import { offerButton } from './calls.js';
import { openQuickEntry } from './quick.js';
import { OFFER_LETTERS } from './words.js';

export const SETTLE_SECONDS = 3;

/** @typedef {(action: Wire.DoudizhuAction) => Promise<unknown>} Act */

/** @type {(sheet: Wire.Doudizhu, act: Act) => HTMLElement[]} */
export function keeperOffers(sheet, act) {
  const { game, nextToOpen, offers } = sheet;

  /** @param {number} first */
  const deal = (first) =>
    offerButton(
      `deal-${first}`,
      [t('offer-deal', { name: shortName(game, first, OFFER_LETTERS) }), t('offer-deal.effect')],
      () => act({ action: 'deal', first }),
      first === nextToOpen ? 'Enter' : undefined,
    );

  return offers.flatMap(({ kind }) => {
    switch (kind) {
      case 'deal':
        return game.players.map((_, seat) => deal(seat));
      case 'quick':
        return offerButton(kind, [t('offer-quick'), t('offer-quick.effect')], () => openQuickEntry(sheet, act), 'E');
      case 'finish':
        return offerButton(kind, [t('offer-quick'), t('offer-finish')], () => openQuickEntry(sheet, act), 'E');
      case 'settle':
        return offerButton(
          kind,
          [t('offer-settle'), t('offer-settle.effect', { seconds: SETTLE_SECONDS })],
          () => act({ action: kind }),
          'Enter',
        );
      case 'cancel-settling':
        return offerButton(kind, [t('cancel'), t('offer-cancel-settling')], () => act({ action: kind }), 'Esc');
      default:
        return [];
    }
  });
}

/** @type {(sheet: Wire.Doudizhu, act: Act) => Promise<void>} */
export async function restartHand({ inPlay }, act) {
  const text = t('doudizhu-restart-text', { count: inPlay?.hand.calls.length ?? 0 });
  if (await confirmFirst({ title: t('doudizhu-restart'), text, action: t('doudizhu-restart') }))
    await act({ action: 'restart' });
}

/** @type {(sheet: Wire.Doudizhu, act: Act) => Promise<void>} */
export async function clearHistory({ handsPlayed }, act) {
  const text = t('doudizhu-clear-text', { count: handsPlayed });
  if (await confirmFirst({ title: t('doudizhu-clear'), text, action: t('doudizhu-clear') }))
    await act({ action: 'clear-history' });
}
