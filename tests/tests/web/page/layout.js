// What is amiss with a screen on a phone, besides its text and its main action.

/** In pixels. iOS zooms in on a field with smaller text, and stays there. */
const LEAST_FIELD_TEXT = 16;

const nameOf = (node) => node.id || node.className || node.textContent.slice(0, 24) || node.localName;
const showing = (root, selector) =>
  [...root.querySelectorAll(selector)].filter((node) => node.checkVisibility({ visibilityProperty: true }));

function isInSideScroller(node) {
  for (let frame = node.parentElement; frame && !frame.matches('main, dialog'); frame = frame.parentElement) {
    if (/auto|scroll/.test(getComputedStyle(frame).overflowX) && frame.scrollWidth > frame.clientWidth) return true;
  }
  return false;
}

export function layoutFaults() {
  const root = [...document.querySelectorAll('dialog[open]')].pop() ?? document.body;
  const faults = [...(document.body.innerText.match(/⟦.*?⟧/g) ?? [])];
  // A phone zooms out to fit a page that is too wide.
  if (innerWidth !== screen.width) faults.push(`the page is ${innerWidth} wide`);
  for (const node of showing(document, 'html, body, .screen > main, dialog')) {
    const scrolls = node.matches('html') || /auto|scroll/.test(getComputedStyle(node).overflowX);
    if (scrolls && node.scrollWidth > node.clientWidth + 1) faults.push(`${nameOf(node)} scrolls sideways`);
  }
  for (const node of showing(root, 'button, a, select, input, textarea')) {
    const { left, right } = node.getBoundingClientRect();
    if ((left < -1 || right > innerWidth + 1) && !isInSideScroller(node)) faults.push(`off screen: ${nameOf(node)}`);
  }
  for (const field of showing(root, 'input[type=text], input[type=search], select, textarea')) {
    if (parseFloat(getComputedStyle(field).fontSize) < LEAST_FIELD_TEXT) faults.push(`small field: ${nameOf(field)}`);
  }
  return faults;
}
