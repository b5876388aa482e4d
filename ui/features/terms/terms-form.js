// Choosing a table's rules, ending, prizes and customs. The backend says which fields apply.
// Nothing typed is read until Save, which reads the fields as they are shown.

import { api } from '../../core/commands.js';
import { fill, h } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { choice, field } from '../../widgets/controls.js';
import { openFormDialog } from '../../widgets/dialog.js';
import { hasEdits, submitButton } from '../../widgets/form.js';
import { countInput, readCount } from '../../widgets/number-input.js';
import { createCustomsPicker } from './customs.js';
import { createPrizeChoice } from './prize-choice.js';
import { oddsQuery, prizesLeftText } from './summary.js';

const USUAL_ROUNDS = 10;
const USUAL_THROWS_EACH = 3;

/**
 * @param {Wire.TableTerms} table
 * @param {object} setUp
 * @param {number} [setUp.players]
 * @param {string} [setUp.unlisted] What the prizes are without a prize list, if not mooncakes.
 * @param {(terms: Wire.TermsDraft) => Promise<unknown>} setUp.save
 * @param {() => unknown} [setUp.onListsChanged]
 * @returns {Promise<void>}
 */
export async function openTermsForm({ terms: first, needsLaps }, { players, unlisted, save, onListsChanged }) {
  const [card, seated] = await Promise.all([api.rulesCard({ rules: first.rules }), api.tableTerms({ players })]);
  const picked = { rules: first.rules, ending: first.ending };
  const [rulesText, endingText] = [h('p', 'fine'), h('p', 'fine')];
  const cap = countInput({ id: 'laps', value: needsLaps ? null : first.laps });
  const wasRanked = first.ending === 'ranked';
  const rounds = countInput({ id: 'rounds', value: needsLaps && !wasRanked ? first.laps : USUAL_ROUNDS });
  const throwsEach = countInput({ id: 'throws-each', value: wasRanked ? first.laps : USUAL_THROWS_EACH });
  const throwsRow = h('div', 'terms-row', field(t('ranked-throws-label'), throwsEach));
  const leftOver = h('p', { class: 'label prizes-left', role: 'status' });
  const capRow = h('div', 'terms-part', field(t('terms-lap-cap'), cap));
  const roundsRow = h('div', 'terms-row', field(t('terms-rounds'), rounds), leftOver);
  const prizes = createPrizeChoice(first, card, { unlisted, onChange: reshape, onListsChanged });
  const customs = createCustomsPicker(card, first.customs ?? []);
  for (const name of seated.terms.customs ?? []) customs.insist(name);
  let [latestShape, latestForecast] = [0, 0];

  /** Shows the fields and words that go with the chosen rules and ending. */
  async function reshape() {
    const own = ++latestShape;
    const [shape, ownCard] = await Promise.all([
      api.tableTerms({ ...picked, laps: 1, customs: card.customs.map(({ name }) => name) }),
      api.rulesCard({ rules: picked.rules }),
    ]);
    if (own !== latestShape) return;
    fill(rulesText, t(`terms-example-${picked.rules}`));
    fill(endingText, t(`ending-${picked.ending}.text`));
    roundsRow.hidden = !shape.needsLaps || !shape.takesPrizes;
    throwsRow.hidden = !shape.needsLaps || shape.takesPrizes;
    capRow.hidden = !shape.takesLaps || shape.needsLaps;
    prizes.node.hidden = !shape.takesPrizes;
    customs.offerOnly(shape.customsInPlay);
    await prizes.show(ownCard);
    forecast();
  }

  const lapsInput = () => [cap, rounds, throwsEach].find((input) => !input.closest('[hidden]'));

  /** @returns {Wire.TermsDraft} */
  function read() {
    const input = lapsInput();
    const laps = input && readCount(input);
    return { ...picked, laps: laps || null, customs: customs.read(), ...(!prizes.node.hidden && prizes.read()) };
  }

  async function forecastText() {
    if (roundsRow.hidden || !players) return '';
    const table = await api.tableTerms({ ...read(), players });
    const odds = await api.odds(oddsQuery(table, players));
    return t('terms-left-for', { players, text: prizesLeftText(table, odds) });
  }

  /** A count that is half typed has no forecast; Save says what is wrong with it. */
  async function forecast() {
    const own = ++latestForecast;
    const text = await forecastText().catch(() => '');
    if (own === latestForecast) fill(leftOver, text);
  }

  /** @type {(part: keyof typeof picked, label: string, names: string[]) => HTMLElement} */
  const pick = (part, label, names) =>
    choice({
      name: part,
      label,
      options: names.map((name) => [name, t(`${part}-${name}`)]),
      value: picked[part],
      onchange(name) {
        picked[part] = name;
        return reshape();
      },
    });

  const endings = card.endings.map(([name]) => name);
  const game = h(
    'div',
    'terms-column',
    h('div', 'terms-part', pick('rules', t('rules'), card.ruleSets), rulesText),
    h('div', 'terms-part', pick('ending', t('terms-ending'), endings), endingText, capRow, roundsRow, throwsRow),
    prizes.node,
  );
  const family = h('div', 'terms-part', h('h3', 'fine', t('customs')), customs.node);
  const body = h('div', { class: 'dialog-scroll terms-columns', oninput: forecast }, game, family);

  await reshape();
  openFormDialog(
    {
      title: t('terms-title'),
      className: 'terms',
      submit: () => reshape().then(() => save(read())),
      blame: (error) =>
        ['bad-laps', 'laps-needed', 'too-many-throws-each'].includes(error.code) ? lapsInput() : prizes.blame(error),
      isChanged: () => prizes.hasOtherList() || hasEdits(body),
    },
    body,
    h('div', 'actions', submitButton(t('save'), { id: 'save-terms' })),
  );
}
