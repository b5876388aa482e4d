// The history's place in IndexedDB. Released histories lie there in this shape, so it may only be added to.

/**
 * @typedef {object} Head
 * @property {number} lineage Changes when the file is replaced or upgraded, so that every tab opens it again.
 * @property {number} turn Counts the writes.
 * @property {number} size In bytes.
 *
 * @typedef {{ index: number, bytes: Uint8Array }} Block
 * @typedef {Omit<Wire.AutomaticBackup, 'reason'> & { reason: Wire.BackupReason | 'before-merge' }} Backup
 * @typedef {ReturnType<typeof wrap>} Storage One transaction. Other tabs wait while it lasts.
 */

/** @type {IDBDatabase | undefined} */
let connection;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {string} name */
async function connect(name) {
  // No version is named, so that a later release's database opens too, and its format can be refused.
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => {
    request.result.createObjectStore('blocks', { keyPath: 'index' }).createIndex('turn', 'turn');
    for (const store of ['head', 'photos', 'backups', 'backup-files']) request.result.createObjectStore(store);
  };
  const database = await result(request);
  database.onversionchange = () => database.close();
  return database;
}

/** @type {(database: IDBDatabase) => IDBTransaction} */
const transact = (database) =>
  database.transaction([...database.objectStoreNames], 'readwrite', { durability: 'strict' });

/** @type {(name: string) => Promise<Storage>} */
export async function begin(name) {
  try {
    if (connection) return wrap(transact(connection));
  } catch {
    // The browser closes a connection when it clears the site's data or puts the tab to sleep.
  }
  connection = await connect(name);
  return wrap(transact(connection));
}

/** @param {IDBTransaction} transaction */
function wrap(transaction) {
  const store = (/** @type {string} */ name) => transaction.objectStore(name);
  /** @type {Promise<DOMException | null>} */
  const failure = new Promise((resolve) => {
    transaction.oncomplete = () => resolve(null);
    transaction.onabort = () => resolve(transaction.error ?? new DOMException('', 'AbortError'));
  });
  return {
    /** @type {() => Promise<Head | undefined>} */
    head: () => result(store('head').get('head')),

    /** @type {(turn: number) => Promise<Block[]>} */
    blocksSince: (turn) => result(store('blocks').index('turn').getAll(IDBKeyRange.lowerBound(turn, true))),

    /** @type {(head: Head, blocks: Block[], isWhole: boolean) => void} */
    putFile(head, blocks, isWhole) {
      if (isWhole) store('blocks').clear();
      for (const block of blocks) store('blocks').put({ ...block, turn: head.turn });
      store('head').put(head, 'head');
    },

    /** @type {(id: string) => Promise<Uint8Array | undefined>} */
    photo: (id) => result(store('photos').get(id)),
    putPhoto: (/** @type {string} */ id, /** @type {Uint8Array} */ bytes) => void store('photos').put(bytes, id),

    /** @type {() => Promise<Backup[]>} The latest made first. */
    backups: async () => (await result(store('backups').getAll())).reverse(),

    /** @type {(name: string) => Promise<Uint8Array | undefined>} */
    backupFile: (name) => result(store('backup-files').get(name)),

    /** @type {(backup: Backup, bytes: Uint8Array) => void} */
    putBackup(backup, bytes) {
      store('backups').put(backup, backup.name);
      store('backup-files').put(bytes, backup.name);
    },

    /** @param {string} name */
    removeBackup(name) {
      store('backups').delete(name);
      store('backup-files').delete(name);
    },

    /** @param {Uint8Array} bytes A damaged history, which no list shows. */
    setAside: (bytes) => void store('backup-files').put(bytes, `damaged-${Date.now()}`),

    /** Resolves once all that was put is on the disk. */
    async commit() {
      const error = await failure;
      if (error) throw error;
    },
  };
}
