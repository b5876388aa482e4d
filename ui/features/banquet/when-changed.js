/**
 * A function that calls `draw` only when what it `shows` has changed, so that the focus and the pointer are left alone.
 * @param {(banquet: Wire.Banquet) => unknown} shows
 * @param {(banquet: Wire.Banquet) => unknown} draw
 * @returns {(banquet: Wire.Banquet) => unknown}
 */
export function whenChanged(shows, draw) {
  let drawn = '';
  return (banquet) => {
    const wanted = JSON.stringify(shows(banquet));
    if (wanted === drawn) return undefined;
    drawn = wanted;
    return draw(banquet);
  };
}
