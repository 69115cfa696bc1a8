// The whole library as one file, to keep or to take to another browser.
import { call, Refusal } from "../net/api.js";
import { state } from "../store.js";
import { say } from "../words.js";
import { download } from "./files.js";
import { add, same } from "./library.js";

const KIND = "freecell-coach-library",
  FORMAT = 1;
const ORIGINS = ["played", "typed", "opened", "retry"];

export function exportLibrary() {
  const games = state.entries.map(({ game, origin, retry, started, touched, solved }) => ({
    game,
    origin,
    retry,
    started,
    touched,
    solved,
  }));
  download("freecell-coach-library.json", JSON.stringify({ kind: KIND, format: FORMAT, games }));
}

/** @param {string} text */
export const isBackup = (text) => text.slice(0, 99).includes(`"${KIND}"`);

/** Adds the games that are not here yet, and says what became of the rest. @param {string} text @param {AbortSignal} signal */
export async function importLibrary(text, signal) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw new Refusal(say("backup-damaged"));
  }
  if (file.format !== FORMAT || !Array.isArray(file.games)) throw new Refusal(say("backup-newer"));
  const report = { added: 0, faults: /** @type {string[]} */ ([]) };
  for (const [at, given] of file.games.entries()) {
    const { game, origin, retry, started, touched, solved } = given ?? {};
    if (state.entries.some((entry) => same(entry.game, game))) continue;
    try {
      await call("WriteGame", { game }, signal); // which checks it
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      report.faults.push(say("game-refused", { number: at + 1, cause: error.message.split("\n")[0] }));
      continue;
    }
    await add({
      game,
      origin: ORIGINS.includes(origin) ? origin : "opened",
      ...(retry && { retry: { of: String(retry.of), move: Number(retry.move) } }),
      ...(Number.isFinite(started) && Number.isFinite(touched) && { started, touched }),
      ...(Array.isArray(solved) && { solved }),
    });
    report.added++;
  }
  return report;
}
