// The whole library as one file, to keep or to take elsewhere. The server reads it, a piece at a time.
import { call, forever, Refusal } from "../net/api.js";
import { mergePlayer } from "../net/player.js";
import { say } from "../words.js";
import { download } from "./files.js";
import { everything, merge, put } from "./library.js";

/** @import { Source } from "./adding.js" */
/** @import { Entry } from "./library.js" */

const KIND = "freecell-coach-library";
export const FORMAT = 2;
const PIECE = 200_000, // characters
  MOST_IN_A_PIECE = 100;

export async function exportLibrary() {
  download(`${KIND}.json`, JSON.stringify({ kind: KIND, format: FORMAT, ...(await everything()) }));
}

/** @param {string} text */
export const isBackup = (text) => text.trimStart().startsWith("{") && text.includes(`"${KIND}"`);

/** Each with the place of its first item. @param {unknown} items @returns {[number, unknown[]][]} */
function batches(items) {
  /** @type {[number, unknown[]][]} */
  const found = [];
  let size = PIECE;
  for (const [at, item] of Array.isArray(items) ? items.entries() : []) {
    const { length } = JSON.stringify(item);
    size += length;
    if (size >= PIECE || found.at(-1)?.[1].length === MOST_IN_A_PIECE) {
      found.push([at, []]);
      size = length;
    }
    found.at(-1)?.[1].push(item);
  }
  return found;
}

/** @param {object} piece @param {(place: number, cause: string) => string} fault @returns {Source} */
const sourceFor = (piece, fault) => async () => {
  const read = await call("ReadExport", { text: JSON.stringify(piece) }, forever),
    { games, solved, player, refused = {} } = read;
  const level = player && (await mergePlayer(player));
  if (solved) await put({ solved });
  return {
    level,
    arrivals: games ? await merge(/** @type {Entry[]} */ (games)) : [],
    faults: Object.entries(refused).map(([place, cause]) => fault(Number(place), cause.split("\n")[0])),
  };
};

/** Raises a Refusal if it is no export that can be read. @param {any} file @param {Parameters<typeof sourceFor>[1]} fault */
export async function piecesOf({ format, games, solved, player }, fault) {
  const head = { format, games: Array.isArray(games) ? [] : null };
  await call("ReadExport", { text: JSON.stringify(head) }, forever);
  return [
    sourceFor({ ...head, player }, fault),
    ...batches(solved).map(([, some]) => sourceFor({ ...head, solved: some }, fault)),
    ...batches(games).map(([first, some]) =>
      sourceFor({ format, games: some }, (at, cause) => fault(first + at, cause)),
    ),
  ];
}

/** @param {string} text */
export function sourcesInBackup(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw new Refusal(say("backup-damaged"));
  }
  return piecesOf(file, (place, cause) => say("game-refused", { number: place + 1, cause }));
}
