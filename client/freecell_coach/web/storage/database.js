// IndexedDB, with promises.

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Database {
  /** @type {Promise<IDBDatabase> | undefined} */
  #opened;

  /** @param {string} name @param {(database: IDBDatabase) => void} create makes the stores of version 1 */
  constructor(name, create) {
    this.name = name;
    this.create = create;
  }

  async #open() {
    const request = indexedDB.open(this.name, 1);
    request.onupgradeneeded = () => this.create(request.result);
    const database = await result(request);
    database.onversionchange = () => database.close();
    return database;
  }

  /**
   * All or nothing, and on disk once it resolves. A browser may close the connection at any time, as iOS does in
   * the background, so a failure gets a new one.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: (name: string) => IDBObjectStore) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async transact(mode, work, again = true) {
    try {
      this.#opened ??= this.#open();
      const database = await this.#opened,
        transaction = database.transaction([...database.objectStoreNames], mode, { durability: "strict" });
      const ended = new Promise((resolve, reject) =>
        Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }),
      );
      const done = work((name) => transaction.objectStore(name)).catch((error) => {
        if (!transaction.error) transaction.abort();
        throw error;
      });
      return (await Promise.all([done, ended]))[0];
    } catch (error) {
      this.#opened = undefined;
      if (again) return this.transact(mode, work, false);
      throw error;
    }
  }
}
