// The element as a little page. The build points the UI's use of these globals here, so that it never reaches the
// real page, and fails if the UI asks `document` for anything else.

import { files, fluent } from 'counter:ui';
import { confine } from './dialogs.js';

/** @type {(attributes: Record<string, string>, ...children: Node[]) => HTMLElement} */
function box(attributes, ...children) {
  const node = window.document.createElement('div');
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export const screenPlace = box({ id: 'screen' });
export const warningPlace = box({ id: 'warning', role: 'alert' });
const body = box({ class: 'page-body' }, screenPlace, warningPlace, box({ id: 'notice', role: 'alert' }));
export const root = box({ class: 'page-root', tabindex: '-1' }, body);
/** The styles measure this where the app's measure the window. */
export const viewport = box({ class: 'viewport' }, root);

export const shadow = () => /** @type {ShadowRoot} */ (root.getRootNode());

const ownDocument = {
  documentElement: root,
  body,
  get activeElement() {
    return shadow().activeElement;
  },
  getElementById: (/** @type {string} */ id) => shadow().getElementById(id),
  querySelector: root.querySelector.bind(root),
  querySelectorAll: root.querySelectorAll.bind(root),
  createElementNS: window.document.createElementNS.bind(window.document),
  /** @param {string} tag */
  createElement(tag) {
    const node = window.document.createElement(tag);
    return node instanceof HTMLDialogElement ? confine(node) : node;
  },
};

const listen = root.addEventListener.bind(root);
const stopListening = root.removeEventListener.bind(root);

/** @param {string} path A file that the build left out is empty. */
const readFile = async (path) => new Response(files[path] ?? '');

/** @param {string} query Its sizes are the element's. */
function matchOwnMedia(query) {
  /** @type {(feature: string, side: 'width' | 'height', most: string) => string} */
  const settle = (_, side, most) =>
    viewport.getBoundingClientRect()[side] <= Number(most) ? '(min-width: 0)' : '(max-width: 0)';
  return {
    get matches() {
      return window.matchMedia(query.replace(/\(max-(width|height): (\d+)px\)/g, settle)).matches;
    },
  };
}

export {
  listen as addEventListener,
  ownDocument as document,
  readFile as fetch,
  matchOwnMedia as matchMedia,
  stopListening as removeEventListener,
  fluent as 'window.FluentBundle',
};
