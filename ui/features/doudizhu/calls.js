// What the players may say or play now, each with its effect. The sheet decides what is open.

import { h, redraw } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button, keyCap } from '../../widgets/controls.js';
import { createPicker } from './picker.js';
import { offerWords } from './words.js';

/**
 * @param {string} id
 * @param {[label: string, effect: string]} words
 * @param {() => unknown} onclick
 * @param {string} [key] The one that does the same.
 */
export function offerButton(id, [label, effect], onclick, key) {
  const caption = key && keyCap(key === 'Space' ? t('key-space') : key);
  return button([h('span', {}, h('b', {}, label), caption), h('small', {}, effect)], onclick, {
    id,
    class: key === 'Enter' ? 'button offer primary' : 'button offer',
    'data-key': key,
  });
}

/**
 * @param {import('./picker.js').Backend} backend
 * @param {{ isForOneSeat?: boolean }} [options] Then a double need not say whose it is.
 */
export function createCalls(backend, { isForOneSeat = false } = {}) {
  const picker = createPicker(backend);
  const offers = h('div', 'offers');

  /** @type {(sheet: Wire.Doudizhu, offer: Wire.DoudizhuOffer) => HTMLElement | null} */
  function draw(sheet, offer) {
    const { kind, points } = offer;
    const seat = offer.seat ?? 0;
    if (kind === 'play') return offerButton('play', [t('offer-play'), t('offer-play.effect')], picker.play, 'Enter');
    if (kind === 'bid') {
      const bid = () => backend.act({ action: 'bid', seat, points: points ?? 0 });
      return offerButton(`bid-${points}`, offerWords(sheet, offer), bid, String(points));
    }
    if (kind !== 'pass' && kind !== 'rob' && kind !== 'double') return null;
    const key = { pass: 'Space', rob: 'Enter', double: undefined }[kind];
    const [label, effect] = offerWords(sheet, offer);
    return offerButton(
      kind === 'double' ? `double-${seat}` : kind,
      [kind === 'double' && isForOneSeat ? t('offer-double-own') : label, effect],
      () => backend.act({ action: kind, seat }),
      key,
    );
  }

  return {
    node: h('div', 'calls', picker.node, offers),
    picker,

    /** @type {(sheet: Wire.Doudizhu, isOwn: (offer: Wire.DoudizhuOffer) => boolean, ...more: HTMLElement[]) => void} */
    show(sheet, isOwn, ...more) {
      const own = sheet.offers.filter(isOwn);
      picker.node.hidden = sheet.stage !== 'playing';
      picker.show(
        sheet.inPlay,
        own.find(({ kind }) => kind === 'play' || kind === 'set-wild'),
      );
      redraw(
        offers,
        own.map((offer) => draw(sheet, offer)),
        more,
      );
    },
  };
}
