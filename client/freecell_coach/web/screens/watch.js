// The coach beside another program: its board, its words, and the hint on the player's own picture.

import { causes, note, quiet, warningNotes } from "../coach/notes.js";
import { planMarks, planNotes, showOutlook } from "../coach/panel.js";
import { $, button, element, enable, fill, link, onClick } from "../dom.js";
import { attempt } from "../net/api.js";
import { ownEngine } from "../net/engine.js";
import { messages } from "../parts/messages.js";
import { gameName, movesMade } from "../parts/names.js";
import { pictureOf } from "../parts/picture.js";
import { RulesForm } from "../parts/rules-form.js";
import { addressOf, go } from "../router.js";
import { state, update } from "../store.js";
import { shown } from "../table/boards.js";
import { Table } from "../table/table.js";
import { isOnTop, onTopLabel, showOnTop, stayOnTop } from "../watch/alerts.js";
import { ask, canShare, confirmCards, startWatching, stopWatching, swapCards } from "../watch/live.js";
import { openRecording } from "../watch/recordings.js";
import { say } from "../words.js";

/** @import { Watch } from "../store.js" */

const table = new Table($("watch-table"), false),
  form = new RulesForm("watch-rules"),
  chooser = $("watch-file", HTMLInputElement);

export const chosenRules = () => form.rules;
const canHint = ({ entry, feedback, doubtful } = state.watch) =>
  Boolean(entry) && !doubtful?.length && !feedback?.won && feedback?.verdict !== "VERDICT_UNWINNABLE";
const hint = () => canHint() && attempt(() => ask(true));

/** @param {Api.Doubt[]} doubts */
const swaps = (doubts) =>
  doubts.flatMap(({ card = "", alternatives: [other] = [] }) =>
    other > card
      ? [
          button(say("swap-cards", { card: shown(card), other: shown(other) }), () =>
            attempt(() => swapCards(card, other)),
          ),
        ]
      : [],
  );

/** @param {Watch} watch */
function notes({ live, entry, news, unclear, doubtful = [], doubts = [], feedback = {}, advice }) {
  if (state.working !== null) return quiet(say("reading-recording"));
  const { won, verdict, text, deadEnd, warnings = [] } = feedback,
    lost = verdict === "VERDICT_UNWINNABLE",
    top = advice?.hints?.[0];
  if (!entry) return [...quiet(live && say("looking")), ...quiet(unclear)];
  const happened = [...note("warning", unclear && !won && say("waiting-for-board")), ...note("", news)];
  if (doubtful.length)
    return [
      ...happened,
      ...note("warning", say("doubtful-cards", { cards: doubtful.map(shown).join(" ") })),
      element("div", "actions", button(say("cards-are-right"), confirmCards)),
      ...swaps(doubts.filter(({ card = "" }) => doubtful.includes(card))),
    ];
  return [
    ...happened,
    ...note("warning", !entry.game.steps && entry.notes?.join(" ")),
    ...note("hint", top?.text),
    ...(advice?.plan ? planNotes(advice.plan) : []),
    ...note(lost ? "error" : "good", !top && text),
    ...note("warning", deadEnd?.text),
    ...warningNotes(causes(warnings)),
    ...(won || lost || !live ? [link(say("review"), addressOf("review", entry.id))] : []),
  ];
}

/** The card to move, and the one that it goes on. @param {Watch} watch */
function marked({ picture, boxes = {}, advice }) {
  const { card = "", onto = "" } = advice?.hints?.[0].move ?? {},
    marks = [
      { card, box: boxes[card], kind: "chosen" },
      { card: onto, box: boxes[onto], kind: "target" },
    ];
  return picture && boxes[card]
    ? [
        pictureOf(
          picture,
          picture.area,
          marks.filter(({ box }) => box),
        ),
      ]
    : [];
}

export function draw() {
  const { watch } = state,
    { live, entry, board, doubtful = [] } = watch,
    // A verdict on a board that may be misread is no verdict.
    { feedback, advice } = doubtful.length ? { feedback: {}, advice: undefined } : watch,
    reading = state.working !== null;
  $("watch-intro").hidden = Boolean(live || reading || entry);
  Object.assign($("watch-unable"), {
    hidden: canShare(),
    textContent: say(ownEngine ? "needs-server" : "watch-unable"),
  });
  $("watch-open").hidden = Boolean(ownEngine);
  showOutlook($("watch-light"), $("watch-chance"), feedback);
  $("watch-name").textContent = entry ? `${gameName(entry)} · ${movesMade(entry.game)}` : "";
  $("watch-start").textContent = say(reading ? "cancel" : live ? "stop-watching" : "start-watching");
  enable("watch-start", reading || canShare());
  enable("watch-hint", canHint());
  const onTop = button(say(onTopLabel()), () => attempt(() => stayOnTop(hint).then(() => update({}))));
  fill("watch-notes", [
    ...messages(),
    ...notes(watch),
    ...(live && !isOnTop() ? [element("div", "actions", onTop)] : []),
  ]);
  fill("watch-picture", marked(watch));
  const warned = feedback?.deadEnd?.stuckCards?.slice(0, 1) ?? doubtful;
  table.show(board, { ...planMarks(advice?.plan), better: advice?.hints?.[0].move, warned });
}

/** Whichever screen the page itself shows. */
export function drawOnTop() {
  const { watch } = state,
    [light, odds] = [element("span", "light"), element("span")];
  if (!watch.live || !isOnTop()) return;
  showOutlook(light, odds, (!watch.doubtful?.length && watch.feedback) || {});
  showOnTop([element("p", "", light, " ", odds), ...notes(watch).filter((each) => each.tagName !== "A")]);
}

/** @param {string} key */
export function press(key) {
  if (key === "?") hint();
  return key === "?";
}

onClick("watch-start", () => {
  if (state.working !== null) go("games");
  else if (state.watch.live) stopWatching();
  else if (canShare()) attempt(() => startWatching(form.rules));
});
onClick("watch-hint", hint);
onClick("watch-open", () => chooser.click());
chooser.addEventListener("change", () => {
  const files = [...(chooser.files ?? [])];
  chooser.value = "";
  if (files.length) attempt(() => openRecording(files, form.rules));
});
