// Makes an export of the games that this browser holds outside the library, and imports it. The originals stay where they are.
import { Refusal } from "../net/api.js";
import { say } from "../words.js";
import { takeIn } from "./adding.js";
import { FORMAT, piecesOf } from "./backup.js";
import { browser, keysInBrowser } from "./browser.js";
import { Database, result } from "./database.js";
import { contentsOf, find, listed, movedIn, put } from "./library.js";
import { RELEASED_KEY, recall, remember } from "./settings.js";
import { onComputer } from "./where.js";

const MOVED_KEY = "freecell-coach-moved",
  ID_TIME = 8; // characters: an id in the first database began with its time in base 36
const first = new Database("freecell-coach", (made) => made.createObjectStore("games", { keyPath: "id" }));

/** @template T @param {(games: IDBObjectStore) => IDBRequest<T[]>} ask */
const inFirst = (ask) => first.transact("readonly", (store) => result(ask(store("games")))).catch(() => []);

/** @param {object} contents */
const imported = async (contents) =>
  takeIn(await piecesOf({ format: FORMAT, ...contents }, (_, cause) => say("not-moved-in", { cause })));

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
  const { arrivals, faults } = await imported({ games: games.map((each) => ({ ...each, origin: "played" })) });
  if (arrivals.length) remember(MOVED_KEY, both);
  return faults;
}

/** So that a game which was moved in and then deleted stays deleted. @param {any} entry */
const sourceOf = (entry) => `page ${entry.id} ${entry.game?.steps?.length} ${entry.solved?.length}`;

async function moveInDatabases() {
  const own = onComputer ? await keysInBrowser().catch(() => []) : [],
    keys = [...(await inFirst((games) => games.getAllKeys())), ...own],
    all = `page ${keys.length} ${keys[0]} ${keys.at(-1)}`;
  const done = keys.length ? await movedIn() : undefined;
  if (!done || done.has(all)) return [];
  const { games = [], ...rest } = own.length ? await contentsOf(browser) : {},
    isNew = (/** @type {unknown} */ entry) => !done.has(sourceOf(entry));
  /** @type {[Api.Entry[], Api.Entry[]]} */
  const [older, newer] = [(await inFirst((store) => store.getAll())).filter(isNew), games.filter(isNew)];
  // The first export had no ids, so the id comes from the start in the same way, and the two are one game.
  const renamed = older.map((entry) => ({ ...entry, id: "", formerId: entry.id })),
    { faults } = await imported({ ...rest, games: [...renamed, ...newer] });
  await put({ sources: [all, ...[...older, ...newer].map(sourceOf)] });
  return faults;
}

/** Returns what went wrong. */
export async function moveIn() {
  try {
    return [...(await moveInTwo()), ...(await moveInDatabases())];
  } catch (error) {
    if (error instanceof Refusal) return [error.message];
    throw error;
  }
}

/** A bookmark, or a retry from an old export, may name a game by its id in the first database. @param {string | undefined} id */
export async function findByAnyId(id) {
  const found = await find(id);
  if (found || !id) return found;
  const games = await listed(),
    begun = Number.parseInt(id.slice(0, ID_TIME), 36);
  const same =
    games.find(({ formerId }) => formerId === id) ?? games.find(({ started }) => Math.abs(started - begun) < 3);
  return find(same?.id);
}
