// The lucky draw: what is drawn, and among whom.

import { api } from '../../../core/commands.js';
import { fill, h } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { throttled } from '../../../core/throttle.js';
import { choice, field, textInput } from '../../../widgets/controls.js';
import { form, NOTHING_TO_LOSE, submitButton } from '../../../widgets/form.js';
import { countInput, readAmount, readCount } from '../../../widgets/number-input.js';
import { createLuckyLog } from './lucky-log.js';

/** Counting who can win reads the whole night, so it follows play at a distance. */
const RECOUNT_GAP_MS = 3000;

/** @param {import('./step.js').StepContext} context */
export function createLuckyDraw(context) {
  const { id } = context;
  const item = textInput({ id: 'lucky-item' });
  const price = textInput({ id: 'lucky-price', inputmode: 'decimal' });
  const count = countInput({ id: 'lucky-count', value: 1 });
  const pool = h('p', { id: 'lucky-pool', class: 'fine', role: 'status' });
  const go = submitButton(t('lucky-draw'), { id: 'draw-lucky', class: 'button' });
  const log = createLuckyLog(context, { onChange: recount, onSuspense: (isOn) => (go.disabled = isOn) });
  let [wonLeast, latestCount, isClosed] = [false, 0, false];

  async function poolText() {
    const { people, uncounted } = await api.luckyPool({ id, wonLeast, count: readCount(count) || 1 });
    const who = wonLeast ? t('lucky-pool-least', { count: people }) : t('lucky-pool', { count: people });
    return uncounted > 0 ? `${who} ${t('lucky-uncounted', { count: uncounted })}` : who;
  }

  /** A count that is half typed has no answer; drawing says what is wrong with it. */
  async function recount() {
    const own = ++latestCount;
    const text = isClosed ? '' : await poolText().catch(() => '');
    if (own === latestCount) fill(pool, text);
  }

  async function draw() {
    // Enter in a field submits even while the button is disabled.
    if (go.disabled) return;
    const terms = { item: item.value, price: readAmount(price), count: readCount(count), wonLeast };
    await log.draw(terms);
  }

  const among = choice({
    name: 'lucky-among',
    label: t('lucky-among'),
    options: [
      [false, t('lucky-among-all')],
      [true, t('lucky-among-least')],
    ],
    value: wonLeast,
    onchange(chosen) {
      wonLeast = chosen;
      return recount();
    },
  });
  count.addEventListener('input', recount);
  const priceField = field('', price);
  const drawForm = form(
    {
      className: 'lucky-form panel',
      submit: draw,
      ...NOTHING_TO_LOSE,
      blame: ({ code }) => code === 'too-few-candidates' && count,
    },
    h('div', 'lucky-fields', field(t('lucky-item'), item), priceField, field(t('lucky-count'), count)),
    among,
    pool,
    h('div', 'actions', go),
  );
  const followPlay = throttled(recount, RECOUNT_GAP_MS);

  return {
    node: h('section', 'lucky-part', h('h2', 'heading', t('prize-lucky')), drawForm, log.node),

    async show() {
      fill(priceField.children[0], t('lucky-price', { currency: context.banquet.details.currency }));
      await log.refresh();
      followPlay();
    },

    close() {
      isClosed = true;
      log.close();
    },
  };
}
