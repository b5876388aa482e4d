// The history's file in memory, as SQLite sees it, and which of its blocks have yet to be stored.

const BLOCK = 4096;

let room = new Uint8Array();
let length = 0;
/** @type {Set<number>} */
const unsaved = new Set();

/** @param {number} size */
function resize(size) {
  if (size > room.length) {
    const larger = new Uint8Array(Math.ceil((size * 1.25) / BLOCK) * BLOCK);
    larger.set(room);
    room = larger;
  }
  room.fill(0, size, length);
  length = size;
}

/** @type {(from: number, to: number) => void} */
function markUnsaved(from, to) {
  for (let index = Math.floor(from / BLOCK); index * BLOCK < to; index += 1) unsaved.add(index);
}

export const file = {
  size: () => length,

  /** @type {(into: Uint8Array, offset: number) => number} Answers how many bytes there were. */
  read(into, offset) {
    const found = room.subarray(offset, Math.min(offset + into.length, length));
    into.set(found);
    return found.length;
  },

  /** @type {(bytes: Uint8Array, offset: number) => void} */
  write(bytes, offset) {
    resize(Math.max(length, offset + bytes.length));
    room.set(bytes, offset);
    markUnsaved(offset, offset + bytes.length);
  },

  truncate: resize,

  copy: () => room.slice(0, length),

  /** @param {Uint8Array} bytes */
  replace(bytes) {
    resize(bytes.length);
    room.set(bytes);
    markUnsaved(0, length);
  },

  /** @type {(size: number, blocks: import('./storage.js').Block[]) => void} Takes in what is stored already. */
  load(size, blocks) {
    resize(size);
    for (const { index, bytes } of blocks) if (index * BLOCK < size) room.set(bytes, index * BLOCK);
    unsaved.clear();
  },

  isSaved: () => unsaved.size === 0,

  /** @type {(isWhole: boolean) => import('./storage.js').Block[]} */
  blocksToSave(isWhole) {
    if (isWhole) markUnsaved(0, length);
    const within = [...unsaved].filter((index) => index * BLOCK < length);
    return within.map((index) => ({ index, bytes: room.slice(index * BLOCK, (index + 1) * BLOCK) }));
  },

  markSaved: () => unsaved.clear(),
};
