// The host's corrections, and people coming and going.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { loadMessages, t } from '../../core/i18n.js';
import { button, field, select, textInput } from '../../widgets/controls.js';
import { openDialog } from '../../widgets/dialog.js';
import { form, submitButton } from '../../widgets/form.js';
import { playerName, shortName } from '../../widgets/names.js';
import { throwName, tierName } from '../results/index.js';

/** @type {Wire.Presence[]} */
const PRESENCES = ['playing', 'sitting-out', 'left'];

/**
 * @param {Wire.Game} game
 * @param {(action: Wire.HostAction) => Promise<unknown>} send
 */
export async function openHostDialog(game, send) {
  const [log] = await Promise.all([api.gameLog({ gameId: game.id }), loadMessages('host')]);
  /** @param {Wire.HostAction} action */
  async function act(action) {
    await send(action);
    dialog.close();
  }
  const hasPrizes = game.tiers.some((tier) => game.startPool[tier] > 0);
  const sections = [
    game.status === 'playing' && people(game, act),
    hasPrizes && prizes(game, act),
    title(game, log, act),
  ];
  const dialog = openDialog(
    { title: t('host'), className: 'host' },
    h('p', 'fine', t('host-text')),
    h('div', 'dialog-scroll', sections),
  );
}

/** @type {(options: [string, string][], id: string) => HTMLSelectElement} */
const picker = (options, id) => select(options, options[0][0], () => {}, { id });
/** @type {(game: Wire.Game) => [string, string][]} */
const seatOptions = (game) => game.players.map((_, seat) => [String(seat), playerName(game, seat)]);
/** @type {(name: string, ...rows: HTMLElement[]) => HTMLElement} */
const section = (name, ...rows) => h('section', {}, h('h3', 'label', name), rows);
/** @type {(...content: HTMLElement[]) => HTMLElement} */
const row = (...content) => h('div', 'host-row', content);
/** @type {(label: string, id: string) => HTMLElement} */
const doIt = (label, id) => submitButton(label, { id, class: 'button' });

/** @type {(game: Wire.Game, act: (action: Wire.HostAction) => unknown) => HTMLElement} */
function people(game, act) {
  const name = textInput({ id: 'newcomer' });
  const changes = h('span', 'actions');
  const who = select(seatOptions(game), String(game.turn), offer, { id: 'who' });
  function offer() {
    const seat = Number(who.value);
    const others = PRESENCES.filter((presence) => presence !== game.players[seat].presence);
    fill(
      changes,
      others.map((presence) =>
        button(t(`host-${presence}`), () => act({ action: 'presence', seat, presence }), { id: presence }),
      ),
    );
  }
  offer();
  return section(
    t('host-people'),
    form(
      { submit: () => act({ action: 'join', name: name.value }), blame: () => name },
      row(field(t('host-newcomer'), name), doIt(t('host-join'), 'join')),
    ),
    row(field(t('player'), who), changes),
  );
}

/** @type {(game: Wire.Game, act: (action: Wire.HostAction) => unknown) => HTMLElement} */
function prizes(game, act) {
  const tiers = picker(
    game.tiers.map((tier) => [tier, tierName(game, tier)]),
    'tier',
  );
  const from = picker([['', t('host-pool')], ...seatOptions(game)], 'from');
  const to = picker([...seatOptions(game), ['', t('host-pool')]], 'to');
  function move() {
    const tier = game.tiers[tiers.selectedIndex];
    if (from.value === to.value) return to.focus();
    if (!from.value) return act({ action: 'give', seat: Number(to.value), tier });
    if (!to.value) return act({ action: 'take-back', seat: Number(from.value), tier });
    return act({ action: 'move', seat: Number(from.value), to: Number(to.value), tier });
  }
  const fields = [field(t('host-tier'), tiers), field(t('host-from'), from), field(t('host-to'), to)];
  return section(
    t('host-prizes'),
    form({ submit: move, blame: () => from }, row(...fields, doIt(t('host-move'), 'move'))),
  );
}

/** @type {(game: Wire.Game, log: Wire.LogEntry[], act: (action: Wire.HostAction) => unknown) => HTMLElement | null} */
function title(game, log, act) {
  const throws = log
    .flatMap((entry) => (entry.entry === 'throw' && entry.tier === 'zhuangyuan' ? [entry] : []))
    .reverse();
  if (throws.length === 0) return null;
  const thrown = picker(
    throws.map((own) => [
      String(own.number),
      `${own.number}. ${shortName(game, own.seat)} · ${throwName(game, own)} ${own.dice?.join('')}`,
    ]),
    'title-throw',
  );
  const crown = () => act({ action: 'set-crown', number: Number(thrown.value) });
  return section(
    t('tier-zhuangyuan'),
    form({ submit: crown }, row(field(t('host-throw'), thrown), doIt(t('host-crown'), 'set-crown'))),
  );
}
