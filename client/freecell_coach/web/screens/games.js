// The library.
import { attempt } from "../api.js";
import { exportLibrary } from "../backup.js";
import { $, ask, button, element, enable, fill, link, onClick } from "../dom.js";
import { remove } from "../library.js";
import { gameName, movesMade } from "../names.js";
import { messages, quiet } from "../notes.js";
import { addressOf } from "../router.js";
import { state } from "../store.js";
import { say } from "../words.js";

/** @import { Entry } from "../library.js" */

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
