// Stands in for `features/shell`: the element's bar has nowhere to go back to, and no settings.

import { h } from '../../../../../ui/core/dom.js';

/** @type {(title: string, ...tools: import('../../../../../ui/core/dom.js').Children[]) => HTMLElement} */
export const sideTableBar = (title, ...tools) =>
  h('header', 'top-bar side-table-bar', h('h1', 'heading', title), ...tools);
