// The name under which an element's sheet is stored. It goes by the id, on any page of the site. An element without
// one takes the first number that is free on its page, which in plain HTML is its place among the others.

/** @type {Map<number, Element>} */
const holders = new Map();

/** @param {Element} element */
export function createSheetName(element) {
  /** Once given it stays, so that the sheet moves with the element. */
  let numbered = { number: 0, path: '' };

  function release() {
    if (holders.get(numbered.number) === element) holders.delete(numbered.number);
  }

  function claim() {
    if (element.id) {
      release();
      return `ddz-counter#${element.id}`;
    }
    if (numbered.number === 0) {
      let number = 1;
      while (holders.has(number)) number++;
      numbered = { number, path: location.pathname };
    }
    holders.set(numbered.number, element);
    return `ddz-counter ${numbered.number} ${numbered.path}`;
  }

  return { claim, release };
}
