// The library.

import { $, ask, button, element, enable, fill, link, onClick } from "../dom.js";
import { attempt } from "../net/api.js";
import { gameName, movesMade } from "../parts/names.js";
import { messages, quiet, written } from "../parts/notes.js";
import { addressOf } from "../router.js";
import { exportLibrary } from "../storage/backup.js";
import { annotate, isMine, remove } from "../storage/library.js";
import { state, update } from "../store.js";
import { movesOf } from "../table/boards.js";
import { say } from "../words.js";

/** @import { Entry } from "../storage/library.js" */

const LAST_MOVES = 3;

/** What tells one game of a deal from another. @param {Entry} entry */
function about({ game, touched, result }) {
  const when = new Date(touched).toLocaleString(state.settings.language, { dateStyle: "medium", timeStyle: "medium" }),
    last = written(movesOf(game).standing.slice(-LAST_MOVES));
  return [when, movesMade(game), last && say("last-moves", { moves: last }), result && say(result)]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Entry} entry */
async function removeIfSure(entry) {
  $("delete-text").textContent = say("delete-sure", { game: `${gameName(entry)} (${about(entry)})` });
  if ((await ask("delete-dialog")) === "yes") await remove(entry.id);
}

/** Only the player knows whose an opened record is. @param {Entry} entry */
function ownership(entry) {
  const mine = isMine(entry),
    change = () => annotate(entry.id, () => ({ mine: !mine }));
  return entry.origin === "opened" && entry.game.steps
    ? [button(say(mine ? "is-mine" : "not-mine"), change, "plain")]
    : [];
}

/** @param {Entry} entry */
function row(entry) {
  const name = link(gameName(entry), addressOf("play", entry.id), "");
  return element(
    "li",
    "",
    element("div", "", name, ...quiet(about(entry)), ...ownership(entry)),
    link(say("review"), addressOf("review", entry.id)),
    button(say("delete"), () => attempt(() => removeIfSure(entry))),
  );
}

export const enter = async () => update({ persistent: (await navigator.storage?.persisted()) ?? false });

export function draw() {
  const { entries, persistent } = state;
  const where = entries.length
    ? [say("kept-here"), persistent ? "" : say("may-be-cleared")].join(" ")
    : say("no-games");
  fill("games-notes", [...messages(), ...quiet(where)]);
  fill("games-list", entries.map(row));
  enable("export", entries.length);
}

onClick("export", () => state.entries.length && exportLibrary());
