// Sums of money in words. The backend sends them as exact text.

import { dateLocale, t } from '../../../core/i18n.js';

/** @type {(amount: string | number, currency: string) => string} A code such as SGD takes a space, and a sign none. */
export function moneyText(amount, currency) {
  const decimals = Number.isInteger(Number(amount)) ? 0 : 2;
  const digits = Number(amount).toLocaleString(dateLocale(), { minimumFractionDigits: decimals });
  return currency + (/[a-z]$/i.test(currency) ? '\u00a0' : '') + digits;
}

/** @param {string | null | undefined} amount As a field shows it: 12 for 12.00, and nothing for nothing. */
export const amountInField = (amount) => (Number(amount) > 0 ? amount?.replace(/\.00$/, '') : '');

/** @type {(total: string, budget: string, currency: string) => { text: string, isOver: boolean }} */
export function againstBudget(total, budget, currency) {
  const spare = Math.round((Number(budget) - Number(total)) * 100) / 100;
  const sums = { amount: moneyText(Math.abs(spare), currency), budget: moneyText(budget, currency) };
  return { text: spare < 0 ? t('prepare-over-budget', sums) : t('prepare-within-budget', sums), isOver: spare < 0 };
}
