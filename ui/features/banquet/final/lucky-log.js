// Every lucky draw so far, the newest first. A winner stays hidden here until the projector has shown them.

import { api } from '../../../core/commands.js';
import { h, redraw } from '../../../core/dom.js';
import { dateLocale, t } from '../../../core/i18n.js';
import { button, field, iconButton, textInput } from '../../../widgets/controls.js';
import { openFormDialog } from '../../../widgets/dialog.js';
import { submitButton } from '../../../widgets/form.js';
import { readAmount } from '../../../widgets/number-input.js';
import { drawsOf, revealedAt } from '../../projector/index.js';
import { tableName } from '../../results/index.js';

/** The projector's window may be a little behind this one. */
const LEEWAY_MS = 1200;
const ROWS_AT_FIRST = 40;

/**
 * @param {import('./step.js').StepContext} context
 * @param {{ onChange: () => unknown, onSuspense: (isOn: boolean) => unknown }} hooks
 */
export function createLuckyLog(context, { onChange, onSuspense }) {
  const { id } = context;
  const node = h('div', { id: 'lucky-log' });
  /** @type {Wire.LuckyDraw[]} */
  let log = [];
  /** @type {number | null} The draw that the host has asked to see at once. */
  let peeked = null;
  let [rows, timer, latestRead, drawn] = [ROWS_AT_FIRST, 0, 0, ''];

  async function refresh() {
    const own = ++latestRead;
    const read = await api.luckyDraws({ id });
    if (own !== latestRead) return;
    log = read;
    show();
  }

  /** @param {Promise<unknown>} command */
  const change = (command) => command.finally(refresh).then(onChange);

  /** @param {{ item: string, price: string, count: number, wonLeast: boolean, isRedraw?: boolean }} terms */
  const drawWinners = (terms) => api.drawLucky({ id, seen: log.length, ...terms });

  /** @type {(winner: Wire.LuckyDraw, undone: boolean) => Promise<unknown>} */
  const setUndone = ({ number }, undone) => api.editLuckyDraws({ id, numbers: [number], undone });

  /** @param {Wire.LuckyDraw} winner They hold the prize while it is drawn, and so cannot win it again. */
  async function drawAnother(winner) {
    await drawWinners({ item: winner.item, price: winner.price, count: 1, wonLeast: winner.wonLeast, isRedraw: true });
    await setUndone(winner, true);
  }

  /** @param {Wire.LuckyDraw[]} winners */
  function correct(winners) {
    const item = textInput({ id: 'lucky-new-item', value: winners[0].item, autofocus: true });
    const price = textInput({ id: 'lucky-new-price', value: winners[0].price, inputmode: 'decimal' });
    const numbers = winners.map(({ number }) => number);
    openFormDialog(
      {
        title: t('lucky-correct'),
        className: 'narrow',
        submit: () => change(api.editLuckyDraws({ id, numbers, item: item.value, price: readAmount(price) })),
      },
      field(t('lucky-item'), item),
      field(t('lucky-price', { currency: context.banquet.details.currency }), price),
      h('div', 'actions', submitButton(t('save'), { id: 'save-lucky' })),
    );
  }

  /** @type {(winner: Wire.LuckyDraw, isBusy: boolean) => HTMLElement} */
  function row(winner, isBusy) {
    const { number, name, table, group, undone } = winner;
    const where = [table !== null && tableName(context.banquet.tableNames[table]), group].filter(Boolean).join(' · ');
    /** @type {(kind: string, label: string, act: () => Promise<unknown>) => HTMLElement} */
    const tool = (kind, label, act) =>
      button(label, () => change(act()), { id: `${kind}-${number}`, class: `button quiet ${kind}`, disabled: isBusy });
    return h(
      'li',
      undone ? 'undone' : '',
      h(
        'div',
        {},
        h('strong', { class: 'clip', title: name }, name),
        h('small', 'fine clip', undone ? t('lucky-undone') : where),
      ),
      undone
        ? tool('lucky-restore', t('restore'), () => setUndone(winner, false))
        : [
            tool('lucky-again', t('lucky-again'), () => drawAnother(winner)),
            tool('lucky-undo', t('undo'), () => setUndone(winner, true)),
          ],
    );
  }

  /** @param {Wire.LuckyDraw[]} winners */
  function heading(winners) {
    const { item, price, drawnAt, among, wonLeast, number } = winners[0];
    const time = new Date(drawnAt).toLocaleTimeString(dateLocale(), { hour: '2-digit', minute: '2-digit' });
    const cost = Number(price) > 0 && `${context.banquet.details.currency}${price}`;
    const facts = [time, cost, wonLeast ? t('lucky-of-least', { count: among }) : t('lucky-of', { count: among })];
    return h(
      'header',
      {},
      h('div', {}, h('h3', 'clip', item || t('lucky-no-item')), h('p', 'fine', facts.filter(Boolean).join(' · '))),
      iconButton('edit', t('lucky-correct'), () => correct(winners), { id: `lucky-edit-${number}` }),
    );
  }

  function show() {
    clearTimeout(timer);
    const draws = drawsOf(log).reverse();
    const latest = draws[0] ?? [];
    const showsAt = latest.map((_, index) => revealedAt(latest, index) + LEEWAY_MS);
    // A draw that is dated ahead comes from another computer's clock.
    const isLive = latest.length > 0 && latest[0].drawnAt !== peeked && latest[0].drawnAt <= Date.now() + LEEWAY_MS;
    const waits = isLive ? showsAt.filter((time) => time > Date.now()) : [];
    if (waits.length > 0) timer = setTimeout(show, waits[0] - Date.now());
    onSuspense(waits.length > 0);

    const key = JSON.stringify([log, waits.length, rows, context.banquet.details.currency]);
    if (key === drawn) return;
    drawn = key;
    let room = rows;
    const cards = draws.map((winners) => {
      if (room <= 0) return null;
      const hidden = winners === latest ? waits.length : 0;
      const shown = winners.slice(0, Math.min(room, winners.length - hidden));
      room -= winners.length;
      const list = shown.map((winner) => row(winner, waits.length > 0));
      return h('section', 'lucky-draw panel', heading(winners), h('ol', {}, list), hidden > 0 && suspense(winners));
    });
    redraw(node, cards, log.length > rows && button(t('lucky-more'), showMore, { id: 'lucky-more' }));
  }

  function showMore() {
    rows *= 4;
    show();
  }

  /** @param {Wire.LuckyDraw[]} winners */
  function suspense([{ drawnAt }]) {
    function peek() {
      peeked = drawnAt;
      show();
    }
    const label = h('span', {}, t('lucky-drawing'));
    return h(
      'p',
      { id: 'lucky-suspense' },
      label,
      button(t('lucky-peek'), peek, { id: 'lucky-peek', class: 'button quiet' }),
    );
  }

  return {
    node,
    refresh,
    /** @param {Parameters<typeof drawWinners>[0]} terms */
    draw: (terms) => change(drawWinners(terms)),
    close: () => clearTimeout(timer),
  };
}
