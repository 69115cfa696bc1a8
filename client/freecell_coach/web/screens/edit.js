// Checks and corrects a board that was read from a picture or a text, or takes one card by card.

import { note, quiet } from "../coach/notes.js";
import { $, ask, button, element, enable, fill, onClick } from "../dom.js";
import { attempt, call, Refusal } from "../net/api.js";
import { carryOn, openPicture } from "../net/pictures.js";
import {
  boardOf,
  completed,
  DECK,
  draftOf,
  erased,
  missing,
  placeOf,
  pointAt,
  replaced,
  toNextCard,
  toNextPile,
  withCard,
} from "../parts/draft.js";
import { messages } from "../parts/messages.js";
import { rulesName } from "../parts/names.js";
import { pictureOf } from "../parts/picture.js";
import { RulesForm } from "../parts/rules-form.js";
import { go, visiting } from "../router.js";
import { canUndoDraft, currentDraft, keepDraft, undoDraft } from "../storage/drafts.js";
import { begin, find } from "../storage/library.js";
import { state, update } from "../store.js";
import { COLUMN, HOME, isRed, SUITS, shown } from "../table/boards.js";
import { placeName } from "../table/changes.js";
import { Table } from "../table/table.js";
import { cardName, say } from "../words.js";

/** @import { Draft } from "../store.js" */

const MOST_NAMED = 12,
  MOST_CHOICES = 3;
const table = new Table($("edit-table")),
  form = new RulesForm("edit-rules"),
  chooser = $("edit-file", HTMLInputElement);
const keys = DECK.map((card) => {
  const key = button("", () => enterCard(card), isRed(card) ? "red" : "");
  key.append(Object.assign(element("span", "", shown(card)), { role: "img" }));
  return key;
});
/** @type {Api.Rules | undefined} */
let picked;
let typedRank = "",
  numbered = "";

/** @param {(draft: Draft) => Draft} changed */
const change = (changed) => attempt(() => keepDraft(changed(currentDraft())));

export function enter() {
  numbered = "";
  update({ draft: currentDraft() });
}

/** Only rules that the player has changed, so that a picture's own shape can name the variant. */
export const chosenRules = () => picked ?? {};

/** A card that lay elsewhere does not leave in silence. @param {string} card */
function enterCard(card) {
  const before = currentDraft(),
    from = before.chosen === card ? undefined : placeOf(before, card);
  attempt(() => {
    keepDraft(withCard(before, card));
    const swapped = before.chosen && !before.inserting && from?.zone !== HOME;
    const values = { card: shown(card), other: shown(before.chosen ?? card), place: from ? placeName(from) : "" };
    if (from) update({ notice: say(swapped ? "swapped" : "moved-from", values) });
  });
}

/** Asks for the deal's number once for each whole board. @param {Draft} draft */
function lookUp(draft) {
  const whole = completed(draft),
    position = whole && { rules: whole.rules, board: boardOf(whole) },
    asked = JSON.stringify(position);
  if (asked === numbered) return;
  numbered = asked;
  update({ draftDeal: "" });
  if (position)
    attempt(async () => {
      const { deal = "" } = await call("Evaluate", { position }, visiting());
      if (asked === numbered) update({ draftDeal: deal });
    });
}

/** A card beside its part of the picture, with one button for each thing that it could be. @param {Draft} draft @param {string} card */
function question({ picture, boxes = {}, doubts = {} }, card) {
  const choices = [card, ...(doubts[card] ?? []).slice(0, MOST_CHOICES)].map((each) =>
    button(
      `${shown(each)}${each === card ? " ✓" : ""}`,
      () => change((draft) => replaced(draft, card, each)),
      isRed(each) ? "red" : "",
    ),
  );
  const crop = picture && boxes[card] && button("", () => enlarge(card), "crop");
  if (crop) {
    crop.append(pictureOf(picture, around(boxes[card], 0.1)));
    crop.ariaLabel = say("enlarge");
  }
  return element("div", "question", ...(crop ? [crop] : []), ...choices);
}

/** With room on all sides, in card widths, since a suit may lie just outside. @param {Api.Box} box @param {number} room */
function around({ left = 0, top = 0, width = 0, height = 0 }, room) {
  const more = Math.round(room * width),
    shown = Math.min(Math.max(height, 0.45 * width), 0.7 * width);
  return { left: left - more, top: top - more, width: width + 2 * more, height: shown + 2 * more };
}

/** @param {string} card */
function enlarge(card) {
  const { picture, boxes = {} } = currentDraft(),
    box = boxes[card];
  if (!picture || !box) return;
  $("enlarged").replaceChildren(pictureOf(picture, around(box, 1), [{ card, box, kind: "chosen" }]));
  ask("picture-dialog");
}

/** @param {Draft} draft */
function status(draft) {
  const absent = missing(draft),
    deal = state.draftDeal
      ? say("is-deal", { deal: state.draftDeal })
      : draft.origin && say("from-deal", { deal: draft.origin });
  if (!absent.length) return note("good", `${say(draft.boxes && draft.picture ? "compare" : "whole")} ${deal ?? ""}`);
  if (absent.length === DECK.length) return [];
  if (completed(draft)) return note("good", `${say("rest-home", { count: absent.length })} ${deal ?? ""}`);
  const cards = absent.map(shown).join(" ");
  return note(
    "",
    absent.length > MOST_NAMED ? say("missing-many", { count: absent.length }) : say("missing", { cards }),
  );
}

/** @param {Draft} draft */
function notes(draft) {
  const { chosen, inserting, doubts = {} } = draft,
    doubted = Object.keys(doubts);
  if (chosen)
    return [question(draft, chosen), ...quiet(say(inserting ? "inserting" : "replacing", { card: shown(chosen) }))];
  return [
    ...note("warning", doubted.length > 0 && say("in-doubt", { count: doubted.length })),
    element("div", "questions", ...doubted.map((card) => question(draft, card))),
    ...draft.notes.flatMap((text) => note(draft.boxes ? "warning" : "", text)),
    ...(doubted.length ? [] : status(draft)),
    ...quiet(say(missing(draft).length ? "edit-help" : "edit-correct")),
  ];
}

/** @param {Draft} draft */
function drawPicture({ picture, boxes = {}, doubts = {}, chosen }) {
  const marks = Object.entries(boxes).map(([card, box]) => ({
    card,
    box,
    kind: card === chosen ? "chosen" : card in doubts ? "doubted" : "",
  }));
  fill("edit-picture", picture ? [pictureOf(picture, picture.area, marks)] : []);
}

export function draw() {
  const { draft } = state;
  if (!draft) return;
  lookUp(draft);
  const absent = missing(draft);
  for (const [at, card] of DECK.entries()) {
    keys[at].classList.toggle("placed", !absent.includes(card));
    keys[at].firstElementChild?.setAttribute("aria-label", cardName(card));
  }
  $("deck").classList.toggle("replacing", Boolean(draft.chosen));
  $("edit").classList.toggle("pictured", Boolean(draft.picture));
  $("edit").classList.toggle("typing", Boolean(draft.chosen || absent.length || !draft.picture));
  $("edit-choose").textContent = rulesName(draft.rules);
  fill("edit-notes", [...messages(), ...notes(draft)]);
  drawPicture(draft);
  enable("edit-undo", canUndoDraft());
  enable("edit-insert", draft.chosen && draft.place.zone === COLUMN);
  enable("edit-done", completed(draft));
  const warned = Object.keys(draft.doubts ?? {});
  table.show(boardOf(draft), draft.chosen ? { selected: [draft.chosen], warned } : { targets: [draft.place], warned });
}

/** True if the board is a later one of the game that the last picture showed. @param {Draft} draft @param {AbortSignal} signal */
async function carriedOn(draft, signal) {
  const earlier = await find(draft.carries);
  if (!earlier || rulesName(earlier.game.start?.rules) !== rulesName(draft.rules)) return false;
  const { sequel = {} } = await call("FindSteps", { game: earlier.game, board: boardOf(draft), follow: true }, signal);
  const entry = sequel.change !== "CHANGE_OTHER_GAME" && (await carryOn(earlier, sequel, earlier));
  if (!entry) return false;
  signal.throwIfAborted();
  go("play", entry.id);
  update({ notice: sequel.text ?? "" });
  return true;
}

async function done() {
  const signal = visiting(),
    whole = completed(currentDraft());
  if (!whole) throw new Refusal(say("not-whole"));
  const { rules, foundations, doubts = {} } = whole,
    board = boardOf(whole);
  const inDoubt = Object.keys(doubts).length > 0 || whole.notes.length > 0;
  if (whole.unsettled && inDoubt && (await ask("doubts-dialog")) !== "yes") return;
  if (await carriedOn(whole, signal)) return;
  const { deal } = await call("Evaluate", { position: { rules, board } }, signal);
  const start = deal && !foundations.length && !board.cells.some(Boolean) ? { rules, deal } : { rules, board },
    unchecked = Object.keys(doubts).map(shown).join(" ");
  const notes = unchecked ? [say("unchecked", { cards: unchecked })] : undefined;
  const { id } = await begin({
    game: { start, autoplay: "AUTOPLAY_MICROSOFT" },
    origin: "typed",
    notes,
    fromDeal: whole.origin,
  });
  keepDraft({ ...currentDraft(), carries: id }); // so that to come back and go on again makes no second game
  if (!signal.aborted) go("play", id);
}

const insert = () => change((draft) => ({ ...draft, inserting: Boolean(draft.chosen) && draft.place.zone === COLUMN }));

/** @type {Record<string, () => unknown>} */
const ACTIONS = {
  Backspace: () => change(erased),
  Delete: () => change(erased),
  ArrowRight: () => change((draft) => toNextPile(draft, 1)),
  ArrowLeft: () => change((draft) => toNextPile(draft, -1)),
  ArrowDown: () => change((draft) => toNextCard(draft, 1)),
  ArrowUp: () => change((draft) => toNextCard(draft, -1)),
  Escape: () => change((draft) => pointAt(draft, draft.place)),
  i: insert,
  u: undoDraft,
  "Ctrl+z": undoDraft,
};

/** A card is typed as its rank and then its suit. @param {string} key */
export function press(key) {
  const letter = key.toUpperCase().replace(/^[01]$/, "T"),
    isRank = DECK.includes(`${letter}S`);
  if (key in ACTIONS) ACTIONS[key]();
  else if (typedRank && letter in SUITS) enterCard(typedRank + letter);
  else if (!isRank) return false;
  typedRank = isRank ? letter : "";
  return true;
}

/** A second tap lets go of the card, and points at the end of its pile. @param {Api.Place | undefined} place @param {string} [card] */
const choose = (place, card) =>
  place && change((draft) => pointAt(draft, place, place.zone === HOME || draft.chosen === card ? undefined : card));

$("deck").append(...keys);
table.root.addEventListener("click", ({ target }) => {
  const { pile, card } = table.spotOf(target) ?? {};
  choose(pile?.place, card);
});
$("edit-picture").addEventListener("click", ({ target }) => {
  const card = target instanceof SVGElement ? target.dataset.card : undefined;
  if (card) choose(placeOf(currentDraft(), card), card);
});
chooser.addEventListener("change", () => {
  const [file] = chooser.files ?? [];
  chooser.value = "";
  if (file) attempt(() => openPicture(file, chosenRules()));
});
onClick("edit-open", () => chooser.click());
onClick("edit-undo", undoDraft);
onClick("edit-insert", insert);
onClick("edit-next", ACTIONS.ArrowRight);
onClick("edit-erase", ACTIONS.Backspace);
onClick("edit-done", () => attempt(done));
onClick("edit-clear", () => {
  change(({ rules }) => draftOf(rules));
  $("edit").focus(); // or a typed space would press it again
});
onClick("edit-how", () => ask("how-dialog"));
onClick("edit-choose", async () => {
  form.show(currentDraft().rules);
  if (!(await ask("edit-dialog"))) return;
  picked = rulesName(form.rules) === rulesName({}) ? undefined : form.rules;
  change((draft) => pointAt({ ...draft, rules: form.rules }, { zone: COLUMN, index: 0 }));
});
