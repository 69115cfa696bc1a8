// Enters a board from another program, card by card, and corrects one that was pasted.

import { $, ask, button, enable, fill, onClick } from "../dom.js";
import { attempt, call, Refusal } from "../net/api.js";
import { boardOf, completed, DECK, draftOf, keepDraft, keptDraft, missing, withCard, without } from "../parts/draft.js";
import { rulesName } from "../parts/names.js";
import { messages, note, quiet } from "../parts/notes.js";
import { RulesForm } from "../parts/rules-form.js";
import { go, visiting } from "../router.js";
import { add } from "../storage/library.js";
import { state, update } from "../store.js";
import { CELL, COLUMN, HOME, isRed, SUITS, shown } from "../table/boards.js";
import { Table } from "../table/table.js";
import { cardName, say } from "../words.js";

/** @import { Draft } from "../store.js" */

const MOST_NAMED = 12;
const table = new Table($("edit-table")),
  form = new RulesForm("edit-rules");
const keys = DECK.map((card) =>
  button(shown(card), () => change((draft) => withCard(draft, card)), isRed(card) ? "red" : ""),
);
let typedRank = "";

/** @param {(draft: Draft) => Draft} changed */
const change = (changed) => state.draft && keepDraft(changed(state.draft));

export const enter = () => update({ draft: state.draft ?? keptDraft() });

/** @param {Draft} draft */
function status(draft) {
  const absent = missing(draft),
    cards = absent.map(shown).join(" ");
  if (!absent.length) return note("good", say("whole"));
  if (absent.length === DECK.length) return note("hint", say("edit-help"));
  if (completed(draft)) return note("good", say("rest-home", { count: absent.length }));
  return note(
    "",
    absent.length > MOST_NAMED ? say("missing-many", { count: absent.length }) : say("missing", { cards }),
  );
}

export function draw() {
  const { draft } = state;
  if (!draft) return;
  const absent = missing(draft);
  for (const [at, card] of DECK.entries()) {
    keys[at].classList.toggle("placed", !absent.includes(card));
    keys[at].setAttribute("aria-label", cardName(card));
  }
  $("edit-choose").textContent = rulesName(draft.rules);
  fill("edit-notes", [...messages(), ...status(draft), ...quiet(draft.notes.join(" "))]);
  enable("edit-done", completed(draft));
  table.show(boardOf(draft), draft.chosen ? { selected: [draft.chosen] } : { targets: [draft.place] });
}

/** @param {Draft} draft @returns {Draft} */
function next(draft) {
  const { zone, index = 0 } = draft.place,
    last = index + 1 === draft.columns.length;
  /** @type {Api.Place} */
  const place =
    zone !== COLUMN
      ? { zone: COLUMN, index: 0 }
      : last && draft.cells.length
        ? { zone: CELL, index: 0 }
        : { zone, index: (index + 1) % draft.columns.length };
  return { ...draft, place, chosen: undefined };
}

/** @param {Draft} draft */
function erase(draft) {
  const card =
    draft.chosen ?? (draft.place.zone === HOME ? draft.foundations.at(-1) : table.pile(draft.place)?.cards.at(-1));
  return card ? without(draft, card) : draft;
}

async function done() {
  const whole = state.draft && completed(state.draft);
  if (!whole) throw new Refusal(say("not-whole"));
  const start = { rules: whole.rules, board: boardOf(whole) };
  await call("Evaluate", { position: start }, visiting());
  go("play", (await add({ game: { start, autoplay: "AUTOPLAY_MICROSOFT" }, origin: "typed" })).id);
}

/** A card is typed as its rank and then its suit. @param {string} key */
export function press(key) {
  const letter = key.toUpperCase().replace(/^[01]$/, "T"),
    card = typedRank + letter;
  if (key === "Backspace") change(erase);
  else if (key === "ArrowRight") change(next);
  else if (typedRank && letter in SUITS) change((draft) => withCard(draft, card));
  else if (!DECK.includes(`${letter}S`)) return false;
  typedRank = DECK.includes(`${letter}S`) ? letter : "";
  return true;
}

$("deck").append(...keys);
table.root.addEventListener("click", ({ target }) => {
  const { pile, card } = table.spotOf(target) ?? {};
  // The first tap chooses the pile, and a second one the card to correct.
  const again = (/** @type {Draft} */ { place }) =>
    place.zone === pile?.place.zone && place.index === pile?.place.index && place.zone !== HOME;
  if (pile)
    change((draft) => ({
      ...draft,
      place: pile.place,
      chosen: again(draft) && draft.chosen !== card ? card : undefined,
    }));
});
onClick("edit-next", () => change(next));
onClick("edit-erase", () => change(erase));
onClick("edit-done", () => attempt(done));
onClick("edit-choose", async () => {
  form.show(state.draft?.rules);
  const chosen = await ask("edit-dialog");
  if (chosen) change((draft) => draftOf(form.rules, chosen === "clear" ? {} : boardOf(draft)));
});
