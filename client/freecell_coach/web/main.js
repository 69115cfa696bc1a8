// Ties the page together: the two views, new games, links and saving.
import { attempt, call } from "./api.js";
import { $, element } from "./dom.js";
import * as play from "./play.js";
import * as review from "./review.js";
import { keep, saved } from "./storage.js";
import { labelPage } from "./words.js";

const CLASSIC_DEALS = 32000;
const anyDeal = () => `${1 + Math.floor(Math.random() * CLASSIC_DEALS)}`;
const dealtGame = (deal) => ({ start: { deal }, autoplay: "AUTOPLAY_MICROSOFT" });
const begin = (game) => attempt(() => play.start(game), play.showError);

function showView(shown) {
  for (const view of ["play", "review"]) {
    $(view).hidden = view !== shown;
    $(`show-${view}`).setAttribute("aria-pressed", view === shown);
  }
}

async function chosenGame({ variant, cells, deal, text, layout, autoplay }) {
  const rules = { variant: variant.value, freeCells: cells.value ? Number(cells.value) : undefined };
  const rule = autoplay.checked ? "AUTOPLAY_MICROSOFT" : "AUTOPLAY_NONE";
  if (!text.value.trim()) return { start: { rules, deal: deal.value || anyDeal() }, autoplay: rule };
  const { game, reading } = await call("ReadGame", { record: text.value, rules, layout: layout.value, language: saved.language });
  return { ...(game.steps ? game : { ...game, autoplay: rule }), ...(reading.ambiguous && { doubt: reading.notes.join(" ") }) };
}

function submitNewGame(event) {
  event.preventDefault();
  attempt(async () => {
    const { doubt, ...game } = await chosenGame(event.target.elements);
    await play.start(game);
    if (doubt) play.showError(doubt);
    event.target.elements.text.value = event.target.elements.deal.value = "";
    $("new-dialog").close();
  }, (message) => Object.assign($("new-error"), { textContent: message, hidden: false }));
}

async function share() {
  const steps = saved.game.steps?.map(({ thinkTime, ...step }) => step);
  const { record } = await call("WriteGame", { game: { ...saved.game, steps } });
  const link = Object.assign($("link"), { hidden: false, value: new URL(`#${new URLSearchParams({ game: record })}`, location).href });
  link.select();
  await navigator.clipboard?.writeText(link.value).catch(() => {}); // it is selected for copying in any case
}

async function save() {
  const { record } = await call("WriteGame", { game: saved.game });
  const href = URL.createObjectURL(new Blob([record], { type: "text/plain" }));
  Object.assign(element("a"), { href, download: `freecell-${saved.game.start.deal ?? "game"}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10000);
}

/** Opens the game in the link, or else the stored one. The link is then dropped, so a reload keeps later moves. */
async function open() {
  const link = new URLSearchParams(location.hash.slice(1)), record = link.get("game") ?? link.get("deal");
  let failure = "", opened = false;
  if (record) {
    await attempt(async () => {
      const { game } = await call("ReadGame", { record });
      await play.start(link.has("game") ? game : dealtGame(game.start.deal));
      opened = true;
    }, (message) => (failure = message));
    history.replaceState(null, "", location.pathname);
  }
  if (!opened) await begin(saved.game ?? dealtGame(anyDeal()));
  if (failure) play.showError(failure);
}

$("show-play").addEventListener("click", () => showView("play"));
$("show-review").addEventListener("click", () => {
  showView("review");
  review.analyse({ game: saved.game });
});
review.whenRetried((game) => {
  showView("play");
  begin(game);
});
$("new").addEventListener("click", () => {
  $("new-error").hidden = true;
  $("new-dialog").showModal();
});
$("new-cancel").addEventListener("click", () => $("new-dialog").close());
$("new-form").addEventListener("submit", submitNewGame);
$("previous").addEventListener("click", () => begin(saved.previous));
$("share").addEventListener("click", () => saved.game && attempt(share, play.showError));
$("save").addEventListener("click", () => saved.game && attempt(save, play.showError));
$("confirm").addEventListener("change", ({ target }) => keep({ confirm: target.checked }));
$("language").addEventListener("change", ({ target }) => {
  keep({ language: target.value });
  labelPage();
  if (saved.game) begin(saved.game);
  if (!$("review").hidden) review.analyse();
});
$("aim").addEventListener("change", ({ target }) => {
  keep({ aim: target.value });
  if (saved.game) begin(saved.game);
});
addEventListener("hashchange", open);
addEventListener("keydown", (event) => {
  const typing = event.target.closest("textarea, select, input:not([type=checkbox])");
  if (typing || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  if (($("play").hidden ? review : play).press(event.key)) event.preventDefault();
});

const askedAim = { safest: "AIM_SAFEST", shortest: "AIM_SHORTEST" }[new URLSearchParams(location.search).get("aim")];
if (askedAim) {
  keep({ aim: askedAim });
  history.replaceState(null, "", location.pathname + location.hash);
}
$("aim").value = saved.aim;
$("language").value = saved.language;
$("confirm").checked = saved.confirm;
labelPage();
play.draw();
open();
