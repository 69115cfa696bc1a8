// The library.

import { note, percent, quiet } from "../coach/notes.js";
import { $, ask, button, element, enable, fill, link, onClick } from "../dom.js";
import { regrade } from "../net/analysis.js";
import { attempt } from "../net/api.js";
import { messages } from "../parts/messages.js";
import { gameName, movesMade, when } from "../parts/names.js";
import { addressOf, visiting } from "../router.js";
import { exportLibrary } from "../storage/backup.js";
import { amend, listed, remove, setAside } from "../storage/library.js";
import { onComputer } from "../storage/where.js";
import { state, update } from "../store.js";
import { say } from "../words.js";

/** @import { Listed } from "../storage/library.js" */

const PAGE = 100;
const MOST_REGRADED = 50;
const RESULTS = ["won", "VERDICT_WINNABLE", "VERDICT_UNWINNABLE"];

/** What tells one game of a deal from another. @param {Listed} entry */
function about(entry) {
  const { game, findings: { accuracy, par } = {} } = entry,
    result = RESULTS.find((each) => each === entry.result);
  return [
    when(entry),
    movesMade(game),
    result && say(result),
    accuracy !== undefined && say("accuracy", { percent: percent(Number(accuracy) / 100) }),
    par?.moves && say("par", { moves: par.moves }),
  ]
    .filter(Boolean)
    .join(" · ");
}

export async function follow() {
  const signal = visiting(),
    games = await listed(),
    damaged = await setAside();
  if (!signal.aborted) update({ list: { shown: PAGE, ...state.list, games: games.reverse(), damaged } });
}

/** @param {Listed} entry */
async function removeIfSure(entry) {
  $("delete-text").textContent = say("delete-sure", { game: `${gameName(entry)} (${about(entry)})` });
  if ((await ask("delete-dialog")) === "yes") await remove(entry.id).then(follow);
}

/** Only the player knows whose an opened record is. @param {Listed} entry */
function ownership({ id, mine, origin, game }) {
  const change = () => amend(id, { mine: !mine }).then(follow);
  return origin === "opened" && game.steps ? [button(say(mine ? "is-mine" : "not-mine"), change, "plain")] : [];
}

/** @param {Listed} entry */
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

/** @param {AbortSignal} signal */
export async function enter(signal) {
  update({ list: null });
  const persistent = (await navigator.storage?.persisted()) ?? false;
  if (signal.aborted) return;
  update({ persistent });
  await follow();
  const graded = (state.list?.games ?? []).filter(({ findings }) => findings).slice(0, MOST_REGRADED);
  if (graded.length && (await regrade(graded.reverse(), signal))) await follow();
}

export function draw() {
  const { games = [], damaged = [], shown = 0 } = state.list ?? {};
  const where = onComputer
    ? say("kept-on-computer")
    : [say("kept-here"), state.persistent ? "" : say("may-be-cleared")].join(" ");
  fill("games-notes", [
    ...messages(),
    ...damaged.flatMap((file) => note("error", say("damaged-file", { file }))),
    ...quiet(Boolean(state.list) && (games.length ? where : say("no-games"))),
  ]);
  fill("games-list", games.slice(0, shown).map(row));
  Object.assign($("games-more"), {
    hidden: games.length <= shown,
    textContent: say("show-older", { count: games.length - shown }),
  });
  enable("export", games.length || !state.stranger || state.practice.length);
}

onClick("export", () => attempt(exportLibrary));
onClick("games-more", () => state.list && update({ list: { ...state.list, shown: 2 * state.list.shown } }));
