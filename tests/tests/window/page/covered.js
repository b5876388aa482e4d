/** The controls that show, and lie under the notice. */
export function coveredControls() {
  const notice = document.querySelector('.notice');
  const { left, right, top, bottom } = notice.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight + 1) return ['the notice is out of view'];
  const covered = new Set();
  for (let x = left + 2; x < right; x += 8) {
    for (let y = top + 2; y < bottom; y += 8) {
      const below = document.elementsFromPoint(x, y).filter((element) => !notice.contains(element));
      for (const element of below) if (element.matches('button, a, input, select')) covered.add(element.outerText);
    }
  }
  return [...covered];
}
