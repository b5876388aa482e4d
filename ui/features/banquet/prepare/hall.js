// The tables, in blocks. Only those in view and their neighbours are fetched and drawn; the others just keep their room.

import { api } from '../../../core/commands.js';
import { fill, h, redraw, set } from '../../../core/dom.js';

/** As in seating.css. */
const COLUMNS = 4;
const BLOCK = 2 * COLUMNS;

/** @typedef {{ node: HTMLElement, tables: number[], inView: boolean, drawn: string, latest: number }} Block */

/** @type {(list: number[], size: number) => number[][]} */
const chunks = (list, size) =>
  Array.from({ length: Math.ceil(list.length / size) }, (_, place) => list.slice(place * size, (place + 1) * size));

/**
 * @param {string} id
 * @param {(table: number) => { size: number }} describe All that a table's card shows besides its guests.
 * @param {(table: number, guests: Wire.SeatedGuest[]) => HTMLElement} card
 */
export function createHall(id, describe, card) {
  const node = h('div', 'hall');
  /** @type {Block[]} */
  let blocks = [];
  let listed = '';
  const watcher = new IntersectionObserver((sightings) => {
    // The first block is drawn before the screen is in the page.
    if (!node.isConnected) return;
    for (const { target, isIntersecting } of sightings) {
      const block = blocks.find((own) => own.node === target);
      if (block) block.inView = isIntersecting;
    }
    blocks.forEach((block, place) => (isNear(place) ? block.drawn || draw(block) : clear(block)));
  });

  /** @param {number} place Tab and a quick scroll reach the next block before it is in view. */
  const isNear = (place) => blocks.slice(Math.max(0, place - 1), place + 2).some(({ inView }) => inView);

  /** @param {number[]} tables */
  async function guestsAt(tables) {
    const isRun = tables.every((table, place) => table === tables[0] + place);
    const ranges = isRun ? [[tables[0], tables[tables.length - 1]]] : tables.map((table) => [table, table]);
    const asked = ranges.map(([firstTable, lastTable]) => api.banquetGuests({ id, firstTable, lastTable }));
    return (await Promise.all(asked)).flat();
  }

  /** @param {Block} block */
  async function draw(block) {
    const own = ++block.latest;
    const guests = await guestsAt(block.tables);
    const wanted = JSON.stringify([guests, block.tables.map(describe)]);
    if (own !== block.latest || wanted === block.drawn) return;
    block.drawn = wanted;
    const cards = block.tables.map((table) =>
      card(
        table,
        guests.filter((guest) => guest.table === table),
      ),
    );
    redraw(block.node, cards);
  }

  /** @param {Block} block */
  function clear(block) {
    block.latest++;
    if (!block.drawn) return;
    block.drawn = '';
    fill(block.node);
  }

  /** @param {Block} block */
  function keepRoom({ node: own, tables }) {
    const rows = chunks(tables, COLUMNS).map((row) => Math.max(1, ...row.map((table) => describe(table).size)));
    set(own, { style: { '--rows': rows.length, '--names': rows.reduce((sum, names) => sum + names) } });
  }

  /** @param {number[]} tables Blocks keep their nodes, so that the page keeps its place. */
  function arrange(tables) {
    const wanted = chunks(tables, BLOCK);
    for (const block of blocks.splice(wanted.length)) {
      block.latest++;
      watcher.unobserve(block.node);
      block.node.remove();
    }
    blocks = wanted.map((own, place) => {
      if (blocks[place]) return Object.assign(blocks[place], { tables: own });
      const block = { node: h('div', 'hall-block'), tables: own, inView: place === 0, drawn: '', latest: 0 };
      watcher.observe(node.appendChild(block.node));
      return block;
    });
  }

  return {
    node,
    /** @param {number[]} tables */
    async show(tables) {
      if (listed !== tables.join()) arrange(tables);
      listed = tables.join();
      blocks.forEach(keepRoom);
      await Promise.all(blocks.filter((_, place) => isNear(place)).map(draw));
    },
    close: () => watcher.disconnect(),
  };
}
