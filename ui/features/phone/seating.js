// Taking a free seat, joining under a new name, or only watching.

import { fill, h, redraw } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { button, textInput } from '../../widgets/controls.js';
import { form, submitButton } from '../../widgets/form.js';
import { shortName } from '../../widgets/names.js';

/** @param {import('./link.js').Send} send */
export function createSeating(send) {
  /** @type {Wire.Game | Wire.CardGame} */
  let game;
  const join = () => send(game, { do: 'join', name: name.value });
  const name = textInput({
    id: 'own-name',
    placeholder: t('phone-new-name'),
    'aria-label': t('phone-new-name'),
  });
  const joining = form(
    { className: 'joining', submit: join },
    name,
    submitButton(t('phone-join'), { id: 'join', class: 'button' }),
  );
  joining.toggleAttribute('data-error-place', true);
  const [seats, summary] = [h('div', 'free-seats'), h('summary', 'heading')];
  const watch = button(t('phone-watch'), () => (node.open = false), { id: 'watch', class: 'button quiet' });
  /** @type {HTMLDetailsElement} */
  const node = h('details', { class: 'seating panel', open: true }, summary, seats, joining, watch);

  return {
    node,

    /** @type {(view: Wire.PhoneView, now: Wire.Game | Wire.CardGame) => void} */
    show({ seat, isCaptain, freeSeats, shown }, now) {
      game = now;
      joining.hidden = shown.kind !== 'bobing' || !shown.hasRoom;
      node.hidden = isCaptain || seat !== null;
      fill(summary, freeSeats.length > 0 || !joining.hidden ? t('phone-pick-seat') : t('phone-no-seat'));
      redraw(
        seats,
        freeSeats.map((free) =>
          button(h('span', {}, shortName(now, free)), () => send(game, { do: 'sit', seat: free }), {
            id: `sit-${free}`,
          }),
        ),
      );
    },
  };
}
