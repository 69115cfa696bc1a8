// The library of a page whose server keeps nothing: in the browser, for this address.
import { Database, result } from "./database.js";
import { familyOf, lineOf, outlineOf, startOf } from "./lines.js";

/** @import { Change, Entry, Store } from "./library.js" */
/** @typedef {{ id: string, touched: number, start: string, line: string, entry: Entry, findings?: Api.Summary }} Row */

const database = new Database("freecell-coach-library", (made) => {
  const games = made.createObjectStore("games", { keyPath: "id" });
  games.createIndex("touched", "touched");
  games.createIndex("start", "start");
  made.createObjectStore("solved", { autoIncrement: true }).createIndex("text", "");
  made.createObjectStore("moved-in");
  made.createObjectStore("player");
});

/**
 * @template T
 * @param {string} name
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
const read = (name, ask) => database.transact("readonly", (store) => result(ask(store(name))));

/** @param {IDBObjectStore} games @param {Parameters<Store["outlines"]>[0]} pick @returns {Promise<Row[]>} */
async function picked(games, { latest, start, families }) {
  if (start !== undefined) return result(games.index("start").getAll(start));
  if (families) {
    // "." follows "-".
    const near = [...new Set(families)].map(async (family) =>
      (await result(games.getAll(IDBKeyRange.bound(family, `${family}.`)))).filter(({ id }) => familyOf(id) === family),
    );
    return (await Promise.all(near)).flat();
  }
  if (latest === undefined) return result(games.getAll());
  const request = games.index("touched").openCursor(null, "prev"),
    rows = [];
  for (let cursor = await result(request); cursor && rows.length < latest; cursor = await result(request)) {
    rows.unshift(cursor.value);
    cursor.continue();
  }
  return rows;
}

/** @param {IDBObjectStore} games @param {Change[]} changes */
async function applied(games, changes) {
  /** @type {Map<string, Row | undefined>} */
  const replaced = new Map();
  for (const { before } of changes) {
    if (!before) continue;
    const row = await result(games.get(before.entry.id));
    if (row?.touched !== before.entry.touched || row.line !== (before.line ?? "")) return false;
    replaced.set(row.id, row);
  }
  for (const { entry } of changes)
    if (entry && !replaced.has(entry.id) && (await result(games.count(entry.id)))) return false;
  // All go out before any comes in, since two games may swap their ids.
  for (const id of replaced.keys()) games.delete(id);
  for (const { before, entry, findings } of changes) {
    if (!entry) continue;
    const { id, touched, game } = entry,
      line = lineOf(game),
      old = replaced.get(before?.entry.id ?? "");
    games.put({
      id,
      touched,
      start: startOf(game),
      line,
      entry,
      findings: findings ?? (old?.line === line ? old.findings : undefined),
    });
  }
  return true;
}

/** Of its player, who may have taken lessons and played no game, and of its games. */
export const keysInBrowser = async () => [
  ...(await read("player", (player) => player.getAllKeys())),
  ...(await read("games", (games) => games.getAllKeys())),
];

/** @type {Store} */
export const browser = {
  games: (ids) =>
    database.transact("readonly", async (store) =>
      (await Promise.all(ids.map((id) => result(store("games").get(id))))).flatMap((row) => row?.entry ?? []),
    ),
  outlines: async (pick) => {
    /** @type {Row[]} */
    const rows = await database.transact("readonly", (store) => picked(store("games"), pick));
    rows.sort((one, other) => one.touched - other.touched);
    return rows.map(({ entry, findings }) => ({ ...outlineOf(entry), findings }));
  },
  player: async () => (await read("player", (player) => player.get(0))) ?? null,
  solved: async () => (await read("solved", (solved) => solved.getAll())).map((text) => JSON.parse(text)),
  movedIn: async () => (await read("moved-in", (moved) => moved.getAllKeys())).map(String),
  setAside: async () => [],
  put: ({ changes = [], player, solved = [], sources = [] }) =>
    database.transact("readwrite", async (store) => {
      const known = player && ((await result(store("player").get(0))) ?? null);
      if (JSON.stringify(known) !== JSON.stringify(player?.[0]) || !(await applied(store("games"), changes)))
        return false;
      if (player) store("player").put(player[1], 0);
      for (const text of solved.map((position) => JSON.stringify(position)))
        if (!(await result(store("solved").index("text").count(text)))) store("solved").add(text);
      for (const source of sources) store("moved-in").put(true, source);
      return true;
    }),
};
