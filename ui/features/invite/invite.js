// Inviting phones: the switch, the QR code, and the seats that phones hold.

import { api } from '../../core/commands.js';
import { h, loadStylesheet, redraw, svg } from '../../core/dom.js';
import { loadMessages, t } from '../../core/i18n.js';
import { button, field, select } from '../../widgets/controls.js';
import { confirmFirst, openDialog } from '../../widgets/dialog.js';
import { form, NOTHING_TO_LOSE, submitButton } from '../../widgets/form.js';
import { tableName } from '../results/index.js';

/** Phones come and go without a commit, so the dialog asks. */
const REFRESH_MS = 1000;

/**
 * @param {Wire.Room} room
 * @param {string[]} [tableNames] A banquet's, each of which has its own code.
 */
export async function openInvitation(room, tableNames) {
  await Promise.all([loadMessages('invite'), loadStylesheet('features/invite/invite.css')]);
  const body = h('div', 'invite-body');
  let [table, network, drawn] = [0, '', ''];

  async function refresh() {
    const [status, invitation] = await Promise.all([api.phoneLink(), api.invitation({ ...room, table })]);
    const state = JSON.stringify([status, invitation]);
    if (state !== drawn)
      redraw(body, invitation.qr ? whileOn(status, invitation.qr, invitation.seats) : whileOff(status));
    drawn = state;
  }

  /** @param {string | null} address */
  const listenOn = (address) => api.setPhoneLink({ network: address }).finally(refresh);

  /** @param {Wire.PhoneLink} status */
  function networkChoice({ address, networks }) {
    const inUse = address?.split(':')[0];
    network = inUse ?? networks[0]?.address ?? '';
    /** @type {[string, string][]} */
    const options = networks.map((own) => [
      own.address,
      `${own.address.startsWith('127.') ? t('invite-only-here') : own.name} · ${own.address}`,
    ]);
    if (inUse && !networks.some((own) => own.address === inUse))
      options.unshift([inUse, t('invite-network-gone', { address: inUse })]);
    const choose = (/** @type {string} */ chosen) => (inUse ? listenOn(chosen) : (network = chosen));
    return field(t('invite-network'), select(options, network, choose, { id: 'network' }));
  }

  /** @param {Wire.PhoneLink} status */
  function whileOff(status) {
    const switchOn = submitButton(t('invite-title'), { id: 'invite-on' });
    return form(
      { className: 'invite-details', submit: () => listenOn(network), ...NOTHING_TO_LOSE },
      h('p', {}, tableNames ? t('invite-banquet-text') : t('invite-text')),
      networkChoice(status),
      h('p', 'fine', t('invite-firewall')),
      h('div', 'actions', switchOn),
    );
  }

  /** @type {(status: Wire.PhoneLink, qr: Wire.QrCode, seats: Wire.InvitedSeat[]) => HTMLElement[]} */
  function whileOn(status, qr, seats) {
    const details = h(
      'div',
      'invite-details',
      h('p', {}, t('invite-scan')),
      status.moved && h('p', 'misfit', t('invite-moved')),
      tableNames && tableChoice(tableNames),
      networkChoice(status),
      h('p', { class: 'label', id: 'phone-count' }, t('invite-phones', { count: status.phones })),
      h('ul', 'invited', seats.map(seatRow)),
      tableNames && h('p', 'fine', t('invite-banquet-text')),
      h('p', 'fine', t('invite-trouble')),
      h(
        'div',
        'actions',
        button(t('invite-revoke'), revoke, { id: 'revoke' }),
        button(t('invite-off'), () => listenOn(null), { id: 'invite-off' }),
      ),
    );
    return [qrFigure(qr), details];
  }

  /** @param {string[]} names */
  function tableChoice(names) {
    /** @param {string} chosen */
    function choose(chosen) {
      table = Number(chosen);
      return refresh();
    }
    /** @type {[string, string][]} */
    const options = names.map((name, index) => [String(index), tableName(name)]);
    return field(t('invite-table'), select(options, String(table), choose, { id: 'invite-table' }));
  }

  /** @param {Wire.InvitedSeat} held */
  function seatRow({ seat, name, unnamed, number }) {
    return h(
      'li',
      {},
      h('span', 'clip', unnamed ? t('player-default', { number }) : name),
      button(t('invite-free'), () => api.freeSeat({ gameId: room.id, seat }).then(refresh), {
        id: `free-${seat}`,
        class: 'button quiet',
      }),
    );
  }

  async function revoke() {
    const words = { title: t('invite-revoke'), text: t('invite-revoke-text'), action: t('invite-revoke') };
    if (await confirmFirst(words)) await api.revokeCodes().then(refresh);
  }

  await refresh();
  const timer = setInterval(refresh, REFRESH_MS);
  openDialog({ title: t('invite-title'), className: 'invite' }, body).addEventListener('close', () =>
    clearInterval(timer),
  );
}

/** @param {Wire.QrCode} code */
function qrFigure({ url, size, path }) {
  const picture = svg(
    'svg',
    { viewBox: `0 0 ${size} ${size}`, role: 'img', 'aria-label': t('invite-code') },
    svg('path', { d: path }),
  );
  // Whoever types the address needs the code only once.
  return h('figure', 'qr', picture, h('figcaption', 'fine', url.replace(/\?[^#]*/, '')));
}
