// Finds the main actions, such as Throw or Save, that cannot be seen whole and pressed when a screen opens.

/** In pixels. Less than this is rounding. */
const SLACK = 1.5;

/** Its ends are round, so the middle of each edge is tried. */
function isInView(action) {
  const { left, top, right, bottom } = action.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const points = [
    [x, top + SLACK],
    [x, bottom - SLACK],
    [left + SLACK, y],
    [right - SLACK, y],
  ];
  return points.every((point) => action.contains(document.elementFromPoint(...point)));
}

/** Looks at the top dialog, or else at the whole page, with everything scrolled back to its start. */
export function actionsOutOfView() {
  const root = [...document.querySelectorAll('dialog[open]')].pop() ?? document.body;
  const scrolled = [root, ...root.querySelectorAll('*')].filter((node) => node.scrollTop > 0);
  const offsets = scrolled.map((node) => node.scrollTop);
  for (const node of scrolled) node.scrollTop = 0;
  const faults = [...root.querySelectorAll('.button.primary')]
    .filter((action) => action.checkVisibility({ visibilityProperty: true }) && !isInView(action))
    .map((action) => `"${action.textContent}" is out of view`);
  scrolled.forEach((node, index) => (node.scrollTop = offsets[index]));
  return faults;
}
