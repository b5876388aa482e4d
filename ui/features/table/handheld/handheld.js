// What the table needs on a small screen, where the scoreboard is cut down to strips.

import { h } from '../../../core/dom.js';
import { t } from '../../../core/i18n.js';
import { toolButton } from '../../../widgets/controls.js';
import { openDialog } from '../../../widgets/dialog.js';

/** As in this folder's stylesheets. */
const HANDHELD = matchMedia('(max-width: 799px), (max-height: 499px), (pointer: coarse) and (orientation: portrait)');
const UPRIGHT = matchMedia('(orientation: portrait)');

/**
 * Opens the whole scoreboard and the log. The dialog borrows the table's own panels, so they stay up to date.
 * @param {HTMLElement[]} panels
 */
export function scoresButton(panels) {
  function open() {
    const places = panels.map((panel) => {
      // An empty stand-in keeps the bowl where it is.
      const place = h('div', { class: panel.className, style: { height: `${panel.offsetHeight}px` } });
      panel.replaceWith(place);
      return place;
    });
    const body = h('div', { class: 'dialog-scroll', tabindex: 0 }, panels);
    openDialog({ title: t('table-scores'), className: 'scores wide' }, body).addEventListener('close', () => {
      places.forEach((place, index) => place.replaceWith(panels[index]));
      showWhoseTurn();
    });
  }
  return toolButton('list', t('table-scores'), open, { id: 'scores', class: 'button' });
}

/** @param {string} marked Selects the rows to scroll their lists to. */
export function showRows(marked) {
  if (!HANDHELD.matches) return;
  for (const row of document.querySelectorAll(marked)) row.scrollIntoView({ block: 'nearest', inline: 'center' });
}

/** Scrolls the lists of players to the one who throws next. */
export function showWhoseTurn() {
  showRows('.table .players [aria-current], .table .winners [aria-pressed=true]');
}

UPRIGHT.addEventListener('change', () => {
  // What is in flight was aimed at places that have moved.
  for (const piece of document.querySelectorAll('.performer')) piece.remove();
  showWhoseTurn();
  showRows('.host-people [aria-pressed=true]');
});
