// Moves in the games that this browser holds outside the library. The originals stay where they are.
import { Refusal } from "../net/api.js";
import { say } from "../words.js";
import { takeIn } from "./adding.js";
import { fieldsOf, solvedIn } from "./backup.js";
import { browser, keysInBrowser } from "./browser.js";
import { Database, result } from "./database.js";
import { find, keepAll, listed, unseen } from "./library.js";
import { RELEASED_KEY, recall, remember } from "./settings.js";
import { onComputer } from "./where.js";

const MOVED_KEY = "freecell-coach-moved",
  ID_TIME = 8; // characters: an id in the first database began with its time in base 36
const first = new Database("freecell-coach", (made) => made.createObjectStore("games", { keyPath: "id" }));

/** @template T @param {(games: IDBObjectStore) => IDBRequest<T[]>} ask */
const inFirst = (ask) => first.transact("readonly", (store) => result(ask(store("games")))).catch(() => []);

/** @param {any[]} games @param {(game: any) => Api.Entry} fields @param {(game: any) => string} [source] */
const sourcesFor = (games, fields, source) =>
  games.map((game) => ({
    read: async () => fields(game),
    fault: (/** @type {string} */ cause) => say("not-moved-in", { cause }),
    solved: solvedIn(game),
    source: source?.(game),
  }));

/** Local storage held the game in progress and the one before it. */
async function moveInTwo() {
  const { previous, game, reminders } = recall(RELEASED_KEY) ?? {},
    both = [previous ?? null, game];
  if (!game?.start || JSON.stringify(recall(MOVED_KEY)) === JSON.stringify(both)) return [];
  const now = Date.now(),
    games = [
      { game: previous, started: now - 1 },
      { game, reminders, started: now },
    ].filter((each) => each.game?.start);
  const { kept, faults } = await takeIn(sourcesFor(games, (each) => ({ ...each, origin: "played" })));
  if (kept.length) remember(MOVED_KEY, both);
  return faults;
}

/** A game is moved again once it has changed, since a tab of an older page may have been left open. @param {any} entry */
const sourceOf = (entry) => `page ${entry.id} ${entry.game?.steps?.length} ${entry.solved?.length}`;

/** @param {boolean} thorough */
async function moveInDatabases(thorough) {
  const own = onComputer ? await keysInBrowser().catch(() => []) : [],
    keys = [...(await inFirst((games) => games.getAllKeys())), ...own],
    all = `page ${keys.length} ${keys[0]} ${keys.at(-1)}`;
  if (!keys.length || !(thorough || (await unseen([all])).length)) return [];
  const { games, solved } = own.length ? await browser.exported() : { games: [], solved: [] },
    older = await inFirst((store) => store.getAll()),
    waiting = new Set(await unseen([...older, ...games].map(sourceOf)));
  const isWaiting = (/** @type {unknown} */ entry) => waiting.has(sourceOf(entry));
  const { faults } = await takeIn([
    // Its export had no ids, so the id comes from the start in the same way, and the two are one game.
    ...sourcesFor(older.filter(isWaiting), (entry) => ({ ...fieldsOf(entry), id: "", formerId: entry.id }), sourceOf),
    ...sourcesFor(games.filter(isWaiting), fieldsOf, sourceOf),
  ]);
  if (waiting.size || !thorough) await keepAll([], solved, [all]);
  return faults;
}

/** Returns what went wrong. Unless it is `thorough`, it reads no game where none was added. @param {boolean} thorough */
export async function moveIn(thorough) {
  try {
    return [...(await moveInTwo()), ...(await moveInDatabases(thorough))];
  } catch (error) {
    if (error instanceof Refusal) return [error.message];
    throw error;
  }
}

/** A bookmark, or a retry from an old export, may name a game by its id in the first database. @param {string | undefined} id */
export async function findByAnyId(id) {
  const found = await find(id);
  if (found || !id) return found;
  const { games } = await listed(),
    begun = Number.parseInt(id.slice(0, ID_TIME), 36);
  const same =
    games.find(({ formerId }) => formerId === id) ?? games.find(({ started }) => Math.abs(started - begun) < 3);
  return find(same?.id);
}
