// The library.

import { $, ask, button, element, enable, fill, link, onClick } from "../dom.js";
import { attempt } from "../net/api.js";
import { gameName, movesMade } from "../parts/names.js";
import { messages, quiet } from "../parts/notes.js";
import { addressOf } from "../router.js";
import { exportLibrary } from "../storage/backup.js";
import { remove } from "../storage/library.js";
import { state } from "../store.js";
import { say } from "../words.js";

/** @import { Entry } from "../storage/library.js" */

/** @param {Entry} entry */
async function removeIfSure(entry) {
  $("delete-text").textContent = say("delete-sure", { game: gameName(entry) });
  if ((await ask("delete-dialog")) === "yes") await remove(entry.id);
}

/** @param {Entry} entry */
function row(entry) {
  const { id, game, touched, result } = entry,
    when = new Date(touched).toLocaleString(state.settings.language, { dateStyle: "medium", timeStyle: "short" });
  const about = [when, movesMade(game), result && say(result)].filter(Boolean).join(" · ");
  const actions = [
    link(say("review"), addressOf("review", id)),
    button(say("delete"), () => attempt(() => removeIfSure(entry))),
  ];
  return element(
    "li",
    "",
    element("div", "", link(gameName(entry), addressOf("play", id), ""), ...quiet(about)),
    ...actions,
  );
}

export function draw() {
  fill("games-notes", [...messages(), ...quiet(say(state.entries.length ? "kept-here" : "no-games"))]);
  fill("games-list", state.entries.map(row));
  enable("export", state.entries.length);
}

onClick("export", () => state.entries.length && exportLibrary());
