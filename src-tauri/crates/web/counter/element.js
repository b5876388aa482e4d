// `<ddz-counter>`: ties a score keeper of its own, and the engine under it, to the element's life in the page.

import createInside from 'counter:inside';
import { css } from 'counter:styles';
import { startOwnEngine } from './engine.js';
import { createSheetName } from './sheet-name.js';

const TAG = 'ddz-counter';

const styles = new CSSStyleSheet();
styles.replaceSync(css);

class DdzCounter extends HTMLElement {
  static observedAttributes = ['difficulty', 'show-history', 'lang', 'id'];

  #inside = createInside();
  #sheetName = createSheetName(this);
  /** @type {{ name: string, engine: import('./engine.js').Engine } | null} */
  #sheet = null;
  #isOpen = false;
  #lastChange = Promise.resolve();

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: 'open' });
    shadow.adoptedStyleSheets = [styles];
    shadow.append(this.#inside.attach(this));
  }

  /** What the last `state-change` said, or null before the first. */
  get state() {
    return this.#inside.state();
  }

  connectedCallback() {
    this.#catchUpSoon();
  }

  disconnectedCallback() {
    this.#sheetName.release();
    this.#catchUpSoon();
  }

  attributeChangedCallback() {
    this.#catchUpSoon();
  }

  /** Waiting lets a script finish first, so that a move is no removal, and an id may follow `append`. */
  #catchUpSoon() {
    queueMicrotask(() => this.isConnected && this.#sheetName.claim());
    this.#lastChange = this.#lastChange.then(() => this.#catchUp()).catch(this.#inside.fail);
  }

  async #catchUp() {
    if (this.#isOpen && !(this.isConnected && this.#sheetName.claim() === this.#sheet?.name)) await this.#close();
    if (!this.isConnected) return;
    if (this.#isOpen) return this.#inside.followAttributes();

    const name = this.#sheetName.claim();
    if (this.#sheet?.name !== name) {
      this.#sheet?.engine.close();
      this.#sheet = { name, engine: startOwnEngine(name) };
    }
    this.#isOpen = true;
    await this.#inside.open(this.#sheet);
  }

  async #close() {
    this.#isOpen = false;
    const isStored = await this.#inside.close();
    // Otherwise the sheet is nowhere but in the engine's memory, and the element may come back.
    if (!isStored) return;
    this.#sheet?.engine.close();
    this.#sheet = null;
  }
}

if (!customElements.get(TAG)) customElements.define(TAG, DdzCounter);
