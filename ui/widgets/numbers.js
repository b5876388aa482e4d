// Numbers in words.

/**
 * A chance in words. Rounding never makes the uncertain look certain.
 * @param {number} chance
 * @param {number} [decimals]
 */
export function percent(chance, decimals = 0) {
  const [shown, step] = [(chance * 100).toFixed(decimals), 10 ** -decimals];
  if (Number(shown) === 0 && chance > 1e-12) return `<${step.toFixed(decimals)}%`;
  if (Number(shown) === 100 && chance < 1 - 1e-9) return `>${(100 - step).toFixed(decimals)}%`;
  return `${shown}%`;
}

/**
 * A gain or a loss, with its sign.
 * @param {number} value
 * @param {number} [decimals]
 */
export function signed(value, decimals = 0) {
  const size = Math.abs(value).toFixed(decimals);
  return Number(size) === 0 ? size : `${value < 0 ? '−' : '+'}${size}`;
}
