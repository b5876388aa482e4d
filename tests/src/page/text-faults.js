// Finds text that lies on other text, or is cut off with no ellipsis to say so.

/** In pixels. Less than this is rounding. */
const SLACK = 1.5;
const AXES = [
  { start: 'left', end: 'right', overflow: 'overflowX' },
  { start: 'top', end: 'bottom', overflow: 'overflowY' },
];
const ruler = document.createElement('canvas').getContext('2d');

function measure(text, style) {
  ruler.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  return ruler.measureText(text);
}

function isShowing(element) {
  return (
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !element.closest('.visually-hidden')
  );
}

function describe(element, text) {
  const name = (node) =>
    node.localName + (node.id ? `#${node.id}` : [...node.classList].map((word) => `.${word}`).join(''));
  return `"${text.trim().slice(0, 24)}" (${name(element.parentElement)} > ${name(element)})`;
}

/** A box for each line, only as tall as its ink: a font's own box reaches into the lines around it. */
function inkOf(node) {
  const range = document.createRange();
  range.setStart(node, node.data.search(/\S/));
  range.setEnd(node, node.data.trimEnd().length);
  const font = measure(node.data, getComputedStyle(node.parentElement));
  const lines = [...range.getClientRects()].filter(({ width, height }) => width > 0 && height > 0);
  return lines.map(({ left, right, top, bottom, height }) => {
    const scale = height / (font.fontBoundingBoxAscent + font.fontBoundingBoxDescent);
    return {
      left,
      right,
      top: top + scale * (font.fontBoundingBoxAscent - font.actualBoundingBoxAscent),
      bottom: bottom - scale * (font.fontBoundingBoxDescent - font.actualBoundingBoxDescent),
    };
  });
}

/** The element and those around it that can clip it, innermost first. */
function* framesOf(element) {
  for (let frame = element; frame;) {
    const { position, display } = getComputedStyle(frame);
    if (!['inline', 'contents'].includes(display) || frame.matches('svg')) yield frame;
    if (position === 'fixed' || frame.matches('dialog')) return yield document.documentElement;
    frame = (position === 'absolute' && frame.offsetParent) || frame.parentElement;
  }
}

/** An ellipsis is drawn only by the block that holds the line itself, and never by a flex or grid box. */
function endsInEllipsis(frame, element, axis) {
  const style = getComputedStyle(frame);
  if (axis.start === 'top') return style.webkitLineClamp !== 'none';
  const isOwnLine = framesOf(element).next().value === frame && !/flex|grid/.test(style.display);
  return isOwnLine && style.textOverflow === 'ellipsis' && frame.clientWidth >= parseFloat(style.fontSize);
}

function clip(box, edges, { start, end }) {
  return { ...box, [start]: Math.max(box[start], edges[start]), [end]: Math.min(box[end], edges[end]) };
}

/**
 * Follows a line out through its frames. `inScroller` is what is left of it in the nearest frame that
 * scrolls, however far out of sight; `onScreen` is what can be seen of it now.
 */
function trace(element, ink) {
  const line = { onScreen: ink, inScroller: ink, scroller: null, isCut: false };
  const scrolls = new Set();
  for (const frame of framesOf(element)) {
    const [style, edges] = [getComputedStyle(frame), frame.getBoundingClientRect()];
    for (const axis of AXES.filter(({ overflow }) => style[overflow] !== 'visible')) {
      const { start, end } = axis;
      if (['auto', 'scroll'].includes(style[axis.overflow])) {
        line.scroller ??= frame;
        scrolls.add(axis);
      }
      const sticksOut = line.onScreen[start] < edges[start] - SLACK || line.onScreen[end] > edges[end] + SLACK;
      line.isCut ||= sticksOut && !scrolls.has(axis) && !endsInEllipsis(frame, element, axis);
      line.onScreen = clip(line.onScreen, edges, axis);
      if (!line.scroller) line.inScroller = line.onScreen;
    }
  }
  return line;
}

/** What floats over the page on purpose, such as a table's heading while its rows scroll under it. */
function layerOf(element) {
  return [...framesOf(element)].find((frame) => ['fixed', 'sticky'].includes(getComputedStyle(frame).position));
}

function linesIn(root) {
  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (!node.data.trim() || element.closest('select, textarea') || !isShowing(element)) continue;
    const [name, layer] = [describe(element, node.data), layerOf(element)];
    lines.push(...inkOf(node).map((ink) => ({ node, name, layer, ...trace(element, ink) })));
  }
  return lines;
}

function overlap(one, other) {
  if (one.node === other.node || one.layer !== other.layer) return false;
  const [a, b] = [one, other].map((line) => (one.scroller === other.scroller ? line.inScroller : line.onScreen));
  return AXES.every(({ start, end }) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]) > SLACK);
}

/** A field's text has no boxes to ask for, so it is measured. The one being typed in scrolls with its caret. */
function cutFields(root) {
  return [...root.querySelectorAll('input[type=text], input:not([type]), select')]
    .filter(isShowing)
    .flatMap((field) => {
      if (field === document.activeElement && field.matches('input') && field.value) return [];
      const text = field.selectedOptions?.[0]?.text ?? (field.value || field.placeholder || '');
      const style = getComputedStyle(field);
      const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
      return measure(text, style).width > room + SLACK && style.textOverflow !== 'ellipsis'
        ? [describe(field, text)]
        : [];
    });
}

/** Looks at the top dialog, or else at the whole page. */
export async function textFaults() {
  await document.fonts.ready;
  const root = [...document.querySelectorAll('dialog[open]')].pop() ?? document.body;
  const lines = linesIn(root);
  if (lines.length === 0) throw new Error('there is no text to check');
  const cut = [...lines.filter(({ isCut }) => isCut).map(({ name }) => name), ...cutFields(root)];
  const overlaps = lines.flatMap((one, index) =>
    lines
      .slice(index + 1)
      .filter((other) => overlap(one, other))
      .map((other) => `${one.name} overlaps ${other.name}`),
  );
  return [...new Set([...cut.map((name) => `${name} is cut`), ...overlaps])];
}
