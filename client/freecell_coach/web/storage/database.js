// The page's stores in IndexedDB. What cannot be written stays in memory, and is tried again with the next write.

const VERSION = 1;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @template {{ id: string }} Item */
export class Store {
  /** Null for what could not be deleted. @type {Map<string, Item | null>} */
  #unsaved = new Map();
  /** @type {Promise<IDBDatabase> | undefined} */
  #opened;

  /** @param {string} database @param {string} name @param {(failed: boolean) => void} onOutcome */
  constructor(database, name, onOutcome = () => {}) {
    this.database = database;
    this.name = name;
    this.onOutcome = onOutcome;
  }

  async #open() {
    const request = indexedDB.open(this.database, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(this.name, { keyPath: "id" });
    const database = await result(request);
    database.onversionchange = () => database.close();
    return database;
  }

  /**
   * A browser may close the connection at any time, as iOS does in the background, so a failure gets a new one.
   * @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => Promise<T>} work @returns {Promise<T>}
   */
  async #transact(mode, work, again = true) {
    try {
      this.#opened ??= this.#open();
      const transaction = (await this.#opened).transaction(this.name, mode);
      const ended = new Promise((resolve, reject) =>
        Object.assign(transaction, { oncomplete: resolve, onabort: reject }),
      );
      return (await Promise.all([work(transaction.objectStore(this.name)), ended]))[0];
    } catch (error) {
      this.#opened = undefined;
      if (again) return this.#transact(mode, work, false);
      throw error;
    }
  }

  /** @param {Item[]} known what to go by if the store cannot be read */
  async readAll(known = []) {
    let stored = known;
    try {
      stored = await this.#transact("readonly", (store) => result(store.getAll()));
    } catch {
      this.onOutcome(true);
    }
    const unsaved = [...this.#unsaved.values()].filter((item) => item !== null);
    return [...stored.filter(({ id }) => !this.#unsaved.has(id)), ...unsaved];
  }

  /**
   * Reads an item and writes what `change` makes of it, in one transaction, so that no other tab comes between.
   * @template {Item | null} Changed
   * @param {string} id
   * @param {(stored: Item | undefined) => Changed} change may give another id, or null to delete
   * @param {Item} [known] what to go by if the store cannot be read
   * @returns {Promise<Changed>}
   */
  async modify(id, change, known) {
    const owed = new Map(this.#unsaved);
    try {
      const changed = await this.#transact("readwrite", async (store) => {
        for (const [key, item] of owed) item ? store.put(item) : store.delete(key);
        const made = change(await result(store.get(id)));
        made ? store.put(made) : store.delete(id);
        return made;
      });
      for (const [key, item] of owed) if (this.#unsaved.get(key) === item) this.#unsaved.delete(key);
      this.onOutcome(this.#unsaved.size > 0);
      return changed;
    } catch {
      const changed = change(known);
      this.#unsaved.set(changed?.id ?? id, changed);
      this.onOutcome(true);
      return changed;
    }
  }
}
