import { svg } from '../core/dom.js';

/** Strokes on a 24-unit square. */
const PATHS = {
  back: 'M14.5 5.5 8 12l6.5 6.5',
  forward: 'M9.5 5.5 16 12l-6.5 6.5',
  up: 'M6.5 14.5 12 9l5.5 5.5',
  down: 'M6.5 9.5 12 15l5.5-5.5',
  close: 'M6.5 6.5l11 11M17.5 6.5l-11 11',
  plus: 'M12 5.5v13M5.5 12h13',
  shuffle: 'M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3',
  undo: 'M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5 5 0 0 1 0 10H10',
  stop: 'M6 21V4M6 5c4-2 8 3 13 .5V14c-5 2.5-9-2.5-13-.5',
  book: 'M12 7c-2-2-5-2-8.5-1.5V18C7 17.5 10 17.5 12 19.5c2-2 5-2 8.5-1.5V5.5C17 5 14 5 12 7v12',
  people: 'M9 11.5a3.2 3.2 0 1 0-.01 0M3 20c0-7.5 12-7.5 12 0M15 5.2a3.2 3.2 0 0 1 1 6.3M18 15c2 .8 3 2.5 3 5',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  award: 'M12 14a5 5 0 1 0-.01 0M9 13l-1.5 8 4.5-2.5 4.5 2.5L15 13',
  picture: 'M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9.5h.01',
  edit: 'M4 20l1-4.5L16 4.5 19.5 8 8.5 19zM14 6.5l3.5 3.5',
  bin: 'M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.2 11v5.5M13.8 11v5.5',
  save: 'M12 4v11M7.5 10.5 12 15l4.5-4.5M4.5 16v4h15v-4',
  merge: 'M6 4c0 7 6 5 6 11v5M18 4c0 7-6 5-6 11M8.5 17l3.5 3.5 3.5-3.5',
  phone: 'M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1M11 18h2',
  hint: 'M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8zM10 20.5h4',
  play: 'M8 5v14l11-7z',
  pause: 'M8.5 5.5v13M15.5 5.5v13',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  keyboard: 'M3 6.5h18v11H3zM7 10.5h.01M10.3 10.5h.01M13.7 10.5h.01M17 10.5h.01M8 14h8',
  list: 'M9 7h11M9 12h11M9 17h11M4.5 7h.01M4.5 12h.01M4.5 17h.01',
  settings: 'M4 7h8m4 0h4M4 17h4m4 0h8M14 9a2 2 0 1 0-.01 0M10 19a2 2 0 1 0-.01 0',
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: PATHS[name] }));
}
