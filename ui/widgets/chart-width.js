// A drawing that shrank with a phone's screen would have words too small to read, so there it is drawn again to fit.

const SMALL = matchMedia('screen and (max-width: 799px), screen and (max-height: 499px), screen and (pointer: coarse)');

/**
 * Draws a chart now, and whenever its room changes.
 * @param {SVGSVGElement} chart
 * @param {number} usualWidth In a window it keeps this width, and is scaled.
 * @param {(width: number) => void} draw
 */
export function drawToFit(chart, usualWidth, draw) {
  let drawnAt = usualWidth;
  draw(drawnAt);

  function fit() {
    const width = SMALL.matches ? Math.round(chart.getBoundingClientRect().width) : usualWidth;
    if (width > 0 && width !== drawnAt) draw((drawnAt = width));
  }

  // Drawing changes its height, which an observer may not do before the next frame.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(chart);
  return chart;
}
