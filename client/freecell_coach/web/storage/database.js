// The library's place in IndexedDB. Where that fails, entries stay in memory and the page says so.
import { update } from "../store.js";

/** @import { Entry } from "./library.js" */

const NAME = "freecell-coach",
  VERSION = 1,
  GAMES = "games";

/** What could not be written, or null for what could not be deleted. @type {Map<string, Entry | null>} */
const unsaved = new Map();
/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(GAMES, { keyPath: "id" });
  const database = await result(request);
  database.onversionchange = () => database.close();
  return database;
}

/** @param {IDBTransactionMode} mode */
async function games(mode) {
  opened ??= open();
  return (await opened).transaction(GAMES, mode).objectStore(GAMES);
}

/** @returns {Promise<Entry[]>} */
export async function readAll() {
  /** @type {Entry[]} */
  let stored = [];
  try {
    stored = await result((await games("readonly")).getAll());
  } catch {
    update({ storageFailed: true });
  }
  return [...stored.filter(({ id }) => !unsaved.has(id)), ...[...unsaved.values()].filter((entry) => entry !== null)];
}

/**
 * Reads an entry and writes what `change` makes of it, in one transaction, so that no other tab comes between.
 * @template {Entry | null} Changed
 * @param {string} id
 * @param {(stored: Entry | undefined) => Changed} change may give another id, or null to delete
 * @returns {Promise<Changed>}
 */
export async function modify(id, change) {
  let stored = unsaved.get(id) ?? undefined;
  try {
    const store = await games("readwrite");
    stored ??= await result(store.get(id));
    const changed = change(stored);
    if (changed) store.put(changed);
    else store.delete(id);
    await new Promise((resolve, reject) => {
      store.transaction.oncomplete = resolve;
      store.transaction.onabort = reject;
    });
    unsaved.delete(id);
    return changed;
  } catch {
    const changed = change(stored);
    unsaved.set(changed?.id ?? id, changed);
    update({ storageFailed: true });
    return changed;
  }
}
