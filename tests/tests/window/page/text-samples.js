// Faults that `text-faults.js` must find, and their sound twins that it must let be.

const LONG = 'A name that is far too long 陳喆堃玥';
const NARROW = 'width: 90px; overflow: hidden; white-space: nowrap;';
const ELLIPSIS = `${NARROW} text-overflow: ellipsis;`;
const TWO_LINES = 'width: 60px; height: 2.8em; overflow: hidden;';

function box(style, ...children) {
  const node = document.createElement('div');
  node.style.cssText = style;
  node.append(...children);
  return node;
}

function field(style, properties) {
  const node = Object.assign(document.createElement('input'), properties);
  node.style.cssText = style;
  return node;
}

/** What each should be reported as, and how to build it. */
export const SAMPLES = {
  'one line pulled over another': ['overlaps', () => box('', box('', 'Ana'), box('margin-top: -1.2em', '阿嬷'))],
  'two lines set tight': [null, () => box('line-height: 1', box('', 'Ana'), box('', '阿嬷'))],
  'a cell spilling into the next': [
    'overlaps',
    () => box('display: grid; grid-template-columns: 90px 90px; white-space: nowrap', box('', LONG), box('', '32')),
  ],
  'an overlap scrolled out of sight': [
    'overlaps',
    () => box('height: 40px; overflow: auto', box('margin-top: 900px', 'Ana'), box('margin-top: -1.2em', 'Ben')),
  ],
  'a list that scrolls above other text': [null, () => box('', box(`${TWO_LINES} overflow: auto`, LONG), 'Total')],
  'text over hidden text': [null, () => box('', box('opacity: 0', 'Ana'), box('margin-top: -1.2em', 'Ben'))],
  'a line cut at the side': ['is cut', () => box(NARROW, LONG)],
  'a line with an ellipsis': [null, () => box('display: flex', box(ELLIPSIS, LONG), box('', '32'))],
  'an ellipsis asked of a flex box': ['is cut', () => box(`${ELLIPSIS} display: flex`, LONG)],
  'an ellipsis that is itself cut off': ['is cut', () => box(NARROW, box(`${ELLIPSIS} width: 150px`, LONG))],
  'a line squeezed to nothing': ['is cut', () => box(`${ELLIPSIS} width: 2px`, LONG)],
  'lines cut at the foot': ['is cut', () => box(TWO_LINES, LONG)],
  'lines clamped': [
    null,
    () => box(`${TWO_LINES} display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2`, LONG),
  ],
  'a line past the edge of the window': ['is cut', () => box('position: fixed; right: -20px', LONG)],
  'a hint too long for its field': [
    'is cut',
    () => box('', 'Name', field(`${NARROW} text-overflow: clip`, { placeholder: LONG })),
  ],
  'a field with an ellipsis': [null, () => box('', 'Name', field(ELLIPSIS, { value: LONG }))],
};

export function plant(name) {
  const [expected, build] = SAMPLES[name];
  document.getElementById('screen').replaceChildren(box('padding: 40px', build()));
  return expected;
}
