// Typing in a result from paper: prizes by tier for each player, the title holder and their dice.

import { fill, h, set } from '../../core/dom.js';
import { t } from '../../core/i18n.js';
import { isComposing } from '../../core/keys.js';
import { field, textInput } from '../../widgets/controls.js';
import { countInput, parseCount, readCount } from '../../widgets/number-input.js';
import { tierName, titleThrowName } from '../results/index.js';

/** @typedef {{ counts: HTMLInputElement[], holds: HTMLInputElement }} Row */

/** It is on the number pad, so one hand can type a whole sheet. */
const CHAMPION_KEY = '*';
const THROW_FAULTS = ['dice-count', 'bad-face', 'unknown-throw', 'throw-mismatch', 'not-a-title-throw', 'title-vacant'];

/**
 * @param {{ rules: string, tiers: Wire.Tier[] }} ruleSet
 * @param {object} [sheet]
 * @param {Wire.Prizes} [sheet.pool] What the columns should add up to.
 * @param {string[]} [sheet.stepKeys] Those that go to the next count, so that one hand can type a whole sheet.
 * @param {string} [sheet.noHolder] What it means that nobody is marked as champion.
 * @param {string} [sheet.holderLabel] The heading of the champion's column.
 */
export function createResultGrid(ruleSet, sheet = {}) {
  const { pool, stepKeys = [' '], noHolder = t('title-is-vacant'), holderLabel = t('tier-zhuangyuan') } = sheet;
  const { tiers } = ruleSet;
  /** @type {Row[]} */
  const rows = [];
  let hasCounts = true;
  const body = h('tbody', { oninput: showSums, onkeydown: onKey });
  const sums = tiers.map(() => h('td'));
  const vacant = h('input', { type: 'radio', name: 'holder', id: 'no-holder', checked: true });
  const dice = textInput({ id: 'title-dice', placeholder: '444426' });
  const columns = [...tiers.map((tier) => tierName(ruleSet, tier)), holderLabel];
  const head = h(
    'tr',
    {},
    h('th', {}, t('player')),
    columns.map((name) => h('th', 'count', name)),
  );
  const foot = pool && h('tfoot', {}, h('tr', {}, h('th', { scope: 'row' }, t('total')), sums, h('td')));

  const table = h('table', { class: 'list', style: { '--tiers': tiers.length } }, h('thead', {}, head), body, foot);

  function showSums() {
    tiers.forEach((tier, column) => {
      const sum = rows.reduce((all, { counts }) => all + (parseCount(counts[column].value) ?? 0), 0);
      const stock = pool?.[tier] ?? 0;
      fill(
        set(sums[column], `count ${sum === stock ? 'adds-up' : sum > stock ? 'misfit' : ''}`),
        `${sum} ${sum === stock ? '=' : sum > stock ? '>' : '<'} ${stock}`,
      );
    });
  }

  /** @param {HTMLInputElement | undefined} input */
  function moveTo(input) {
    input?.focus();
    input?.select();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target } = event;
    const row = rows.findIndex(({ counts, holds }) => [...counts, holds].some((input) => input === target));
    if (row < 0 || isComposing(event) || event.ctrlKey || event.metaKey) return;
    const { counts, holds } = rows[row];
    const column = counts.findIndex((input) => input === target);
    if (column < 0) {
      if (key !== 'Enter' || !stepKeys.includes(key)) return;
      holds.click();
      moveTo(dice);
    } else if (stepKeys.includes(key)) moveTo(counts[column + 1] ?? rows[row + 1]?.counts[0] ?? dice);
    else if (key === 'ArrowDown') moveTo(rows[row + 1]?.counts[column]);
    else if (key === 'ArrowUp') moveTo(rows[row - 1]?.counts[column]);
    else if (key === CHAMPION_KEY) holds.click();
    else return;
    event.preventDefault();
  }

  return {
    node: h(
      'div',
      'result-grid',
      h('div', 'result-rows', table),
      h('div', 'actions', field(t('result-dice'), dice), h('label', {}, vacant, ' ', noHolder)),
    ),
    rows,
    dice,
    vacant,
    focus: () => moveTo(hasCounts ? rows[0].counts[0] : (rows.find(({ holds }) => holds.checked) ?? rows[0]).holds),

    /** @param {boolean} wanted Without them, the result is only its champion. */
    showCounts(wanted) {
      hasCounts = wanted;
      table.classList.toggle('names-only', !wanted);
    },

    /**
     * Takes over what was changed in an earlier grid.
     * @param {{ rows: Row[], dice: HTMLInputElement, vacant: HTMLInputElement }} earlier
     * @param {(row: number) => number} rowNow
     */
    copyEdits(earlier, rowNow) {
      /** @type {(from: HTMLInputElement, to: HTMLInputElement | undefined) => void} */
      function copy(from, to) {
        if (to && from.value !== from.defaultValue) to.value = from.value;
        if (to && from.checked && !from.defaultChecked) to.checked = true;
      }
      earlier.rows.forEach(({ counts, holds }, row) => {
        const now = rows[rowNow(row)];
        counts.forEach((input, column) => copy(input, now?.counts[column]));
        copy(holds, now?.holds);
      });
      copy(earlier.dice, dice);
      copy(earlier.vacant, vacant);
      showSums();
    },

    /**
     * @param {import('../../core/dom.js').Child} name
     * @param {string} label The player, for screen readers.
     */
    addRow(name, label) {
      const counts = tiers.map((tier) =>
        countInput({ 'data-tier': tier, 'aria-label': `${label}, ${tierName(ruleSet, tier)}` }),
      );
      const holds = h('input', { type: 'radio', name: 'holder', 'aria-label': `${label}, ${holderLabel}` });
      rows.push({ counts, holds });
      body.append(
        h(
          'tr',
          {},
          h('td', {}, name),
          counts.map((input) => h('td', 'count', input)),
          h('td', { class: 'count', 'data-label': holderLabel }, holds),
        ),
      );
    },

    /** @param {Wire.Game} game */
    fillFrom({ players, zhuangyuan }) {
      rows.forEach(({ counts }, seat) =>
        counts.forEach((input, column) => (input.defaultValue = String(players[seat]?.prizes[tiers[column]] || ''))),
      );
      vacant.defaultChecked = !zhuangyuan;
      if (zhuangyuan) rows[zhuangyuan.seat].holds.defaultChecked = true;
      dice.defaultValue = zhuangyuan ? (zhuangyuan.dice?.join('') ?? titleThrowName(ruleSet, zhuangyuan)) : '';
      showSums();
    },

    /** @param {Wire.AppError} error */
    blame(error) {
      if (THROW_FAULTS.includes(error.code)) return dice;
      if (error.code !== 'over-pool') return null;
      const column = rows.map(({ counts }) => counts[tiers.indexOf(error.tier)]);
      // The refusal does not know what these rules call the prize.
      Object.assign(error, { code: 'too-many-of-prize', prize: tierName(ruleSet, error.tier) });
      return column.filter(({ value }) => value).pop();
    },

    read() {
      const holder = rows.findIndex(({ holds }) => holds.checked);
      const prizes = (hasCounts ? rows : []).map(
        ({ counts }) =>
          /** @type {Wire.Prizes} */ (Object.fromEntries(tiers.map((tier, index) => [tier, readCount(counts[index])]))),
      );
      return { prizes, holder: holder < 0 ? null : holder, dice: dice.value.normalize('NFKC') };
    },
  };
}
