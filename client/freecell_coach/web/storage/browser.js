// The library of a page whose server keeps nothing: in the browser, for this address.
import { Database, result } from "./database.js";
import { lineOf } from "./lines.js";

/** @import { Entry, Kept, Shelf } from "./library.js" */
/** @typedef {{ id: string, touched: number, start: string, line: string, entry: Entry, findings?: Api.Summary }} Row */

const MOST_ALIKE = 20,
  MOST_RECENT = 100;
const database = new Database("freecell-coach-library", (made) => {
  const games = made.createObjectStore("games", { keyPath: "id" });
  games.createIndex("touched", "touched");
  games.createIndex("start", "start");
  made.createObjectStore("solved", { autoIncrement: true }).createIndex("text", "");
  made.createObjectStore("moved-in");
  made.createObjectStore("player");
});

/** @param {Api.Game} game */
const startOf = ({ start: { deal, board: { columns = [] } = {} } = {} }) =>
  `${deal ?? columns.map(({ cards = [] }) => cards.join("")).join("/")}`;

/** @param {Entry} entry @returns {Row} */
const rowOf = (entry) => ({
  id: entry.id,
  touched: entry.touched,
  start: startOf(entry.game),
  line: lineOf(entry.game),
  entry,
});

/** @param {string} line @param {string} beginning */
const begins = (line, beginning) => !beginning || `${line} `.startsWith(`${beginning} `);

/**
 * @template T
 * @param {string} name
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
const read = (name, ask) => database.transact("readonly", (store) => result(ask(store(name))));

/** The latest first. @param {Entry} entry @returns {Promise<Row[]>} */
const withStartOf = async ({ game }) =>
  (await read("games", (games) => games.index("start").getAll(startOf(game)))).sort((a, b) => b.touched - a.touched);

/** @param {string} id @param {(row: Row) => Row} changed */
const change = (id, changed) =>
  database.transact("readwrite", async (store) => {
    const row = await result(store("games").get(id));
    if (row) store("games").put(changed(row));
  });

/**
 * Where two tabs or libraries have played on differently in one game, the second is kept beside it.
 * @param {IDBObjectStore} games @param {Entry} entry @returns {Promise<Kept>}
 */
async function keepOne(games, entry) {
  const { game, touched, result: outcome, reminders, notes } = entry,
    line = lineOf(game);
  for (let number = 1; ; number++) {
    const id = number > 1 ? `${entry.id}-${number}` : entry.id;
    /** @type {Row | undefined} */
    const kept = await result(games.get(id));
    if (kept && begins(kept.line, line) && (kept.line !== line || touched <= kept.touched))
      return { id, outcome: "had" };
    if (kept && !begins(line, kept.line)) continue;
    games.put(rowOf(kept ? { ...kept.entry, game, touched, result: outcome, reminders, notes } : { ...entry, id }));
    return { id, outcome: kept ? "carried-on" : "added" };
  }
}

export const keysInBrowser = () => read("games", (games) => games.getAllKeys());

/** @type {Shelf} */
export const browser = {
  find: async (id) => (await read("games", (games) => games.get(id)))?.entry,
  latest: async () => (await read("games", (games) => games.index("touched").openCursor(null, "prev")))?.value.entry,
  alike: async (entry) =>
    (await withStartOf(entry))
      .filter(({ line }) => line === lineOf(entry.game))
      .slice(0, MOST_ALIKE)
      .map((row) => row.entry),
  ofDay: async (entry) => (await withStartOf(entry)).find((row) => row.entry.daily === entry.daily)?.entry,
  outlines: async () => ({ outlines: await read("games", (games) => games.index("touched").getAll()), damaged: 0 }),
  exported: async () => ({
    games: (await browser.outlines()).outlines.map(({ entry }) => entry),
    solved: await browser.solved(),
    player: (await browser.player()) ?? undefined,
  }),
  keep: (entries, solved, sources) =>
    database.transact("readwrite", async (store) => {
      const kept = [];
      for (const entry of entries) kept.push(await keepOne(store("games"), entry));
      for (const text of solved.map((position) => JSON.stringify(position)))
        if (!(await result(store("solved").index("text").count(text)))) store("solved").add(text);
      for (const source of sources) store("moved-in").put(true, source);
      return kept;
    }),
  amend: (id, changes) => change(id, (row) => ({ ...row, entry: { ...row.entry, ...changes } })),
  noteResult: (id, line, outcome) =>
    change(id, (row) => (row.line === line ? { ...row, entry: { ...row.entry, result: outcome } } : row)),
  noteFindings: (id, line, findings) => change(id, (row) => (row.line === line ? { ...row, findings } : row)),
  remove: (id) => database.transact("readwrite", (store) => result(store("games").delete(id))),
  recent: () =>
    database.transact("readonly", async (store) => {
      const request = store("games").index("touched").openCursor(null, "prev"),
        rows = [];
      for (let cursor = await result(request); cursor && rows.length < MOST_RECENT; cursor = await result(request)) {
        rows.unshift(cursor.value);
        cursor.continue();
      }
      return rows.filter(({ line }) => line).map(({ entry }) => entry);
    }),
  player: async () => (await read("player", (player) => player.get(0))) ?? null,
  keepPlayer: (player, insteadOf) =>
    database.transact("readwrite", async (store) => {
      const unchanged = JSON.stringify((await result(store("player").get(0))) ?? null) === JSON.stringify(insteadOf);
      if (unchanged) store("player").put(player, 0);
      return unchanged;
    }),
  solved: async () => (await read("solved", (solved) => solved.getAll())).map((text) => JSON.parse(text)),
  unseen: async (sources) => {
    const seen = new Set(await read("moved-in", (moved) => moved.getAllKeys()));
    return sources.filter((source) => !seen.has(source));
  },
};
