// The history as it lies in IndexedDB, reached without the engine.

/** The low byte of `user_version` in SQLite's header. */
const FORMAT_AT = 63;
const BLOCK = 4096;

const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));

export async function readAll() {
  const database = await result(indexedDB.open('bobing'));
  const read = (store) => result(database.transaction(store).objectStore(store).getAll());
  const stores = await Promise.all([...database.objectStoreNames].map(read));
  return JSON.stringify(stores, (_, value) => (value instanceof Uint8Array ? value.join() : value));
}

/** Answers with the format that it had. */
export async function setFormat(format) {
  const transaction = (await result(indexedDB.open('bobing'))).transaction('blocks', 'readwrite');
  const header = await result(transaction.objectStore('blocks').get(0));
  const before = header.bytes[FORMAT_AT];
  header.bytes[FORMAT_AT] = format;
  transaction.objectStore('blocks').put(header);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  return before;
}

/** Puts a file in the history's place, as an earlier release would have left it. */
export async function plant(numbers) {
  const bytes = Uint8Array.from(numbers);
  const transaction = (await result(indexedDB.open('bobing'))).transaction(['blocks', 'head'], 'readwrite');
  transaction.objectStore('blocks').clear();
  for (let index = 0; index * BLOCK < bytes.length; index += 1) {
    transaction.objectStore('blocks').put({ index, turn: 1, bytes: bytes.slice(index * BLOCK, (index + 1) * BLOCK) });
  }
  transaction.objectStore('head').put({ lineage: 1, turn: 1, size: bytes.length }, 'head');
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}
