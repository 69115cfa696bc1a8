// Starts the page, and shows the screen that the address names.

import { linkWith } from "./coach/notes.js";
import { $ } from "./dom.js";
import { attempt, putTokenInManifest, takeToken } from "./net/api.js";
import { loadCourse } from "./net/exercise.js";
import { catchUp, loadPlayer } from "./net/player.js";
import { ignoreSecondClicks } from "./parts/clicks.js";
import { takeFiles } from "./parts/handing.js";
import { withTerms } from "./parts/terms.js";
import { redirect, startRouting, visiting } from "./router.js";
import * as edit from "./screens/edit.js";
import * as games from "./screens/games.js";
import * as help from "./screens/help.js";
import * as learn from "./screens/learn.js";
import * as lesson from "./screens/lesson.js";
import * as newGame from "./screens/new.js";
import * as open from "./screens/open.js";
import * as play from "./screens/play.js";
import * as practice from "./screens/practice.js";
import * as progress from "./screens/progress.js";
import * as review from "./screens/review.js";
import * as watch from "./screens/watch.js";
import { isLink, openLink } from "./storage/adding.js";
import { onChangeElsewhere } from "./storage/library.js";
import { moveIn } from "./storage/older.js";
import { choose, loadSettings } from "./storage/settings.js";
import { onComputer } from "./storage/where.js";
import { onChange, state, update } from "./store.js";
import { labelPage, say } from "./words.js";

const TOKEN_LINK = "#token=";
/** @type {Map<string, import("./router.js").Screen>} */
const SCREENS = new Map(
  Object.entries({ play, review, learn, lesson, practice, games, progress, help, new: newGame, open, edit, watch }),
);

let watched = state.watch.entry;

function draw() {
  const [name] = state.address,
    banner = state.connection || (state.storageFailed && (onComputer ? "disk-failed" : "storage-failed"));
  labelPage();
  const { fourColours, dark, leftHanded } = state.settings;
  for (const [look, on] of Object.entries({ "four-colours": fourColours, dark, "left-handed": leftHanded }))
    document.documentElement.classList.toggle(look, on);
  for (const each of SCREENS.keys()) $(each).hidden = each !== name;
  for (const tab of document.querySelectorAll("nav a"))
    tab.setAttribute("aria-current", String(tab.getAttribute("href") === `#/${name === "lesson" ? "learn" : name}`));
  $("banner").textContent = banner ? say(banner) : "";
  Object.assign($("working", HTMLProgressElement), { hidden: state.working === null, value: state.working ?? 0 });
  SCREENS.get(name)?.draw?.();
  watch.drawOnTop();
  // This tab hears nothing of what it keeps itself.
  if (watched !== state.watch.entry && name === "play") play.follow();
  watched = state.watch.entry;
}

function arrive() {
  if (location.hash.startsWith(TOKEN_LINK)) return location.reload();
  const linked = isLink(location.hash),
    address = linked ? ["play"] : location.hash.slice(2).split("/"),
    screen = SCREENS.get(address[0]);
  if (!screen) return redirect("play");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close("");
  update({ address, error: "", notice: "", working: null, held: null, showing: null, ...(linked && { play: null }) });
  attempt(catchUp);
  if (state.course?.language !== state.settings.language) loadCourse(visiting()).catch(() => {}); // the words go unlinked
  $(address[0]).focus({ preventScroll: true });
  attempt(() => (linked ? openLink(location.hash, visiting()) : screen.enter?.(visiting(), ...address.slice(1))));
}

addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.closest("textarea, select, input, dialog");
  if (typing || event.altKey || document.querySelector("dialog[open]")) return;
  const plain = event.key.length === 1 ? event.key.toLowerCase() : event.key,
    key = event.ctrlKey || event.metaKey ? `Ctrl+${event.key}` : plain;
  if (SCREENS.get(state.address[0])?.press?.(key)) event.preventDefault();
});
addEventListener("storage", loadSettings);
linkWith(withTerms);
ignoreSecondClicks();
takeFiles(() => (SCREENS.get(state.address[0])?.chosenRules ?? edit.chosenRules)());

loadSettings();
const aim = new URLSearchParams(location.search).get("aim");
if (aim === "safest" || aim === "shortest") {
  choose({ aim: aim === "safest" ? "AIM_SAFEST" : "AIM_SHORTEST" });
  history.replaceState(null, "", location.pathname + location.hash);
}
if (location.hash.startsWith(TOKEN_LINK)) {
  const token = location.hash.slice(TOKEN_LINK.length);
  history.replaceState(null, "", location.pathname);
  await takeToken(token);
}
putTokenInManifest();
onChange(draw);
draw();
const faults = await moveIn();
await loadPlayer();
onChangeElsewhere(() => {
  attempt(loadPlayer);
  SCREENS.get(state.address[0])?.follow?.();
});
startRouting(arrive);
if (faults.length) update({ error: faults.join("\n") });
