/**
 * Prizes won against what fair dice would have won, such as "+12%".
 * @param {Wire.Person} person
 */
export function luck({ thrownPrizes, expectedPrizes }) {
  if (expectedPrizes < 1) return '–';
  return (thrownPrizes / expectedPrizes - 1).toLocaleString('en', { style: 'percent', signDisplay: 'exceptZero' });
}
