// Inviting phones: the switch, the QR code, and the seats that phones hold.

import { api } from '../../core/commands.js';
import { h, loadStylesheet, redraw, svg } from '../../core/dom.js';
import { loadMessages, t } from '../../core/i18n.js';
import { errorText } from '../../core/notice.js';
import { button, field, select } from '../../widgets/controls.js';
import { confirmFirst, openDialog } from '../../widgets/dialog.js';
import { form, NOTHING_TO_LOSE, submitButton } from '../../widgets/form.js';
import { tableName } from '../results/index.js';
import { createTableFinder } from './table-finder.js';

/** Phones come and go without a commit, so the dialog asks. */
const REFRESH_MS = 1000;

/** @param {Wire.Room} room A banquet has a code for each table. */
export async function openInvitation(room) {
  const [banquet] = await Promise.all([
    room.kind === 'banquet-table' ? api.banquet({ id: room.id, limit: 0 }) : null,
    loadMessages('invite'),
    loadStylesheet('features/invite/invite.css'),
  ]);
  const tableNames = banquet?.tableNames;
  const [body, code, seats] = [h('div', 'invite-body'), h('figure', 'qr'), h('ul', 'invited')];
  const count = h('p', { class: 'label', id: 'phone-count' });
  const finder = tableNames && createTableFinder(tableNames, chooseTable);
  /** @type {number | null} */
  let table = 0;
  let [network, lastAsked] = ['', 0];
  /** @type {Map<Element, string>} */
  const drawn = new Map();

  /**
   * Each part is drawn only when it changes, so that phones coming and going close no list and break no typing.
   * @type {(node: Element, state: unknown, draw: () => import('../../core/dom.js').Children) => void}
   */
  function update(node, state, draw) {
    if (drawn.get(node) !== JSON.stringify(state)) redraw(node, draw());
    drawn.set(node, JSON.stringify(state));
  }

  /** @param {string} text In place of the code. */
  const showNoCode = (text) => update(code, text, () => h('p', 'no-code', text));

  /** @param {number | null} chosen The code of the table before must not be scanned for this one. */
  function chooseTable(chosen) {
    if (chosen !== table) showNoCode('');
    table = chosen;
    return refresh();
  }

  /** @returns {Promise<Wire.Invitation | string>} Or why there is none. */
  async function invitation() {
    return table === null ? t('invite-no-table') : api.invitation({ ...room, table }).catch(errorText);
  }

  async function refresh() {
    const [asked, name] = [++lastAsked, tableNames?.[table ?? 0]];
    const [status, own] = await Promise.all([api.phoneLink(), invitation()]);
    if (asked !== lastAsked && drawn.has(body)) return;
    const held = typeof own === 'string' ? [] : own.seats;
    if (typeof own === 'string') showNoCode(own);
    else update(code, [own.qr, name], () => own.qr && qrParts(own.qr, name));
    update(count, status.phones, () => t('invite-phones', { count: status.phones }));
    update(seats, held, () => held.map(seatRow));
    update(body, { ...status, phones: 0 }, () => (status.address ? whileOn(status) : whileOff(status)));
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

  /** @param {Wire.PhoneLink} status */
  function whileOn(status) {
    const details = h(
      'div',
      'invite-details',
      h('p', {}, t('invite-scan')),
      status.moved && h('p', 'misfit', t('invite-moved')),
      finder,
      networkChoice(status),
      count,
      seats,
      tableNames && h('p', 'fine', t('invite-banquet-text')),
      h('p', 'fine', t('invite-trouble')),
      h(
        'div',
        'actions',
        button(t('invite-revoke'), revoke, { id: 'revoke' }),
        button(t('invite-off'), () => listenOn(null), { id: 'invite-off' }),
      ),
    );
    return [code, details];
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

/** @type {(code: Wire.QrCode, table?: string) => import('../../core/dom.js').Child[]} */
function qrParts({ url, size, path }, table) {
  const picture = svg(
    'svg',
    { viewBox: `0 0 ${size} ${size}`, role: 'img', 'aria-label': t('invite-code') },
    svg('path', { d: path }),
  );
  // Whoever types the address needs the code only once.
  return [table && h('h3', 'clip', tableName(table)), picture, h('figcaption', 'fine', url.replace(/\?[^#]*/, ''))];
}
