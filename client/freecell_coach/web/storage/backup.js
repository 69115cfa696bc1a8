// The whole library as one file, to keep or to take elsewhere. Format 1 had no ids.
import { Refusal } from "../net/api.js";
import { say } from "../words.js";
import { download } from "./files.js";
import { everything } from "./library.js";

const KIND = "freecell-coach-library",
  FORMAT = 2,
  PROFILE = /^([A-Za-z0-9+/]{4}){0,2047}([A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=|[A-Za-z0-9+/]{4})?$/; // at most 6 KiB
const RECORD = /^([A-Za-z0-9+/]{4}){0,21844}([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/; // of practice: at most 64 KiB

export async function exportLibrary() {
  download(`${KIND}.json`, JSON.stringify({ kind: KIND, format: FORMAT, ...(await everything()) }));
}

/** @param {string} text */
export const isBackup = (text) => text.trimStart().startsWith("{") && text.includes(`"${KIND}"`);

/** Without what older releases kept beside them. The server checks the rest. @param {any} given @returns {Api.Entry} */
export function fieldsOf(given) {
  const { solved, findings, undone, ...fields } = given ?? {};
  return fields;
}

/** Solved puzzles were once kept with their game, as text. One that is damaged comes back. @param {any} given */
export function solvedIn(given) {
  return (Array.isArray(given?.solved) ? given.solved : []).flatMap((/** @type {any} */ each) => {
    try {
      const { rules, board } = typeof each === "string" ? JSON.parse(each) : each;
      return board.columns.length ? [{ rules, board }] : [];
    } catch {
      return [];
    }
  });
}

/** One that is damaged is learned again from the games. @param {any} file @returns {Api.KeptPlayer | undefined} */
function playerIn(file) {
  const { player: { winRate, profile = "" } = {}, since = 0, practice } = file.player ?? {};
  const records = Array.isArray(practice)
    ? practice.filter((each) => typeof each === "string" && RECORD.test(each))
    : [];
  const sound =
    (winRate === undefined || (typeof winRate === "number" && winRate >= 0 && winRate <= 1)) && PROFILE.test(profile);
  return file.player && sound && typeof since === "number"
    ? { player: { winRate, profile: `${profile}` }, since, ...(records.length && { practice: records.slice(-16) }) }
    : undefined;
}

/** A way to read each game in it. @param {string} text @returns {import("./adding.js").Source[]} */
export function gamesIn(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw new Refusal(say("backup-damaged"));
  }
  if (file.format > FORMAT) throw new Refusal(say("backup-newer"));
  if (!(file.format >= 1 && Array.isArray(file.games))) throw new Refusal(say("backup-damaged"));
  return /** @type {unknown[]} */ (file.games).map((given, at) => ({
    read: async () => fieldsOf(given),
    fault: (cause) => say("game-refused", { number: at + 1, cause }),
    solved: [...solvedIn(given), ...(at ? [] : solvedIn(file))],
    player: at ? undefined : playerIn(file),
  }));
}
