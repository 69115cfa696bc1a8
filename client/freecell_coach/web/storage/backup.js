// The whole library as one file, to keep or to take to another browser.
import { call, Refusal } from "../net/api.js";
import { resultOf } from "../net/game.js";
import { state } from "../store.js";
import { say } from "../words.js";
import { download } from "./files.js";
import { isMine } from "./library.js";

const KIND = "freecell-coach-library",
  FORMAT = 1;
const ORIGINS = ["played", "typed", "opened", "retry", "watched"];

const RESULTS = ["won", "VERDICT_WINNABLE", "VERDICT_UNWINNABLE"];
const GLANCE = { time: "0.02s" };

export function exportLibrary() {
  const games = state.entries.map((entry) => {
    const { game, origin, retry, started, touched, solved, result } = entry;
    return { game, origin, retry, started, touched, solved, result, mine: isMine(entry) };
  });
  download("freecell-coach-library.json", JSON.stringify({ kind: KIND, format: FORMAT, games }));
}

/** @param {string} text */
export const isBackup = (text) => text.slice(0, 99).includes(`"${KIND}"`);

/** An exported game as an entry's fields. The server checks it. @param {any} given @param {AbortSignal} signal */
async function checked(given, signal) {
  const { game, origin, retry, started, touched, solved, result, mine } = given ?? {};
  await call("WriteGame", { game }, signal);
  const known = RESULTS.includes(result)
    ? result
    : resultOf((await call("CoachTurn", { session: { game, budget: GLANCE } }, signal)).feedback ?? {});
  return {
    game,
    origin: ORIGINS.includes(origin) ? origin : "opened",
    result: known,
    ...(typeof mine === "boolean" && { mine }),
    ...(retry && {
      retry: {
        of: String(retry.of),
        move: Number(retry.move),
        ...(typeof retry.deal === "string" && { deal: retry.deal }),
      },
    }),
    ...(Number.isFinite(started) && Number.isFinite(touched) && { started, touched }),
    ...(Array.isArray(solved) && { solved: solved.map(String) }),
  };
}

/** A way to read each game in it. @param {string} text @returns {import("./adding.js").Source[]} */
export function gamesIn(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw new Refusal(say("backup-damaged"));
  }
  if (file.format !== FORMAT || !Array.isArray(file.games)) throw new Refusal(say("backup-newer"));
  return /** @type {unknown[]} */ (file.games).map((given, at) => ({
    read: (signal) => checked(given, signal),
    fault: (cause) => say("game-refused", { number: at + 1, cause }),
  }));
}
