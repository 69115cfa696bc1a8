// The board, the coach's words and the buttons of a game in progress.

import { inWords, note, quiet } from "../coach/notes.js";
import {
  cutShortNote,
  feedbackNotes,
  HINT_LABELS,
  hintNotes,
  marksFor,
  planMarks,
  showOutlook,
} from "../coach/panel.js";
import { REASONS } from "../coach/session.js";
import { $, actions, ask, button, element, enable, fill, link, onClick } from "../dom.js";
import { attempt } from "../net/api.js";
import { beginEasyDeal } from "../net/dealing.js";
import { canHint, canRedo, canUndo, finish, hint, playAll, redo, resume, takeStep, undo } from "../net/game.js";
import { playTried, startOrStop, tryAnother, tryMove, takeBack as untry } from "../net/trying.js";
import { messages } from "../parts/messages.js";
import { gameName, movesMade } from "../parts/names.js";
import { firstQuestion, goalNotes } from "../parts/question.js";
import { pressWhileStepping, stepNotes } from "../parts/stepping.js";
import { clock, winNotes } from "../parts/win.js";
import { addressOf, go, goToGame, redirect, rename, visiting } from "../router.js";
import { translated } from "../storage/adding.js";
import { begin, find, remove } from "../storage/library.js";
import { lineOf } from "../storage/lines.js";
import { findByAnyId } from "../storage/older.js";
import { currentGame, notePlace, place } from "../storage/place.js";
import { save, share } from "../storage/sharing.js";
import { state, update } from "../store.js";
import { Hand } from "../table/hand.js";
import { enqueue } from "../table/inputs.js";
import { showLine, stepThrough } from "../table/showing.js";
import { Table } from "../table/table.js";
import { say } from "../words.js";

/** @import { Play } from "../store.js" */

const table = new Table($("table"));
const hand = new Hand(
  table,
  () => (state.play?.trial?.answer?.paths?.[0] ?? state.play?.feedback)?.legalMoves ?? [],
  (move) => (state.play?.trial ? tryMove(move) : takeStep({ move })),
);
hand.isQuick = true;
let firstDeal = "";

/** @param {AbortSignal} signal @param {string} [id] */
export const enter = (signal, id) => enqueue(() => load(signal, id));

/** @param {AbortSignal} signal @param {string} [id] */
async function load(signal, id) {
  // The board that was left stays in view, in case the coach is slow to answer.
  if (state.play?.entry.id !== (id ?? place.game)) update({ play: null });
  const entry = await (id ? findByAnyId(id) : currentGame());
  if (signal.aborted) return;
  if (!entry && !id) {
    firstDeal = (await beginEasyDeal()).id;
    return signal.aborted || redirect("play", firstDeal);
  }
  if (!entry) return update({ play: null, error: say("no-such-game") });
  // Not a redirect, which would drop the keys and taps that are waiting for this game.
  if (entry.id !== id) rename("play", entry.id);
  notePlace({ game: entry.id });
  await resume(await translated(entry, signal));
}

export function follow() {
  enqueue(async () => {
    const shown = state.play?.entry,
      entry = await find(shown?.id);
    if (!shown || state.play?.entry !== shown) return;
    if (!entry) return state.storageFailed || update({ play: null, error: say("deleted-elsewhere") });
    return lineOf(entry.game) === lineOf(shown.game) || resume(entry);
  });
}

/** @param {Play} play */
function askActions({ feedback: { won, verdict }, advice, hintsShown }) {
  if (won || verdict === "VERDICT_UNWINNABLE") return [];
  const step = () => stepThrough(state.play?.feedback.board ?? {}, state.play?.advice?.plan?.moves ?? []);
  const hasSteps = hintsShown === REASONS && (advice?.plan?.moves?.length ?? 0) > 1;
  return actions(
    hasSteps && button(say("step-through"), step),
    button(say("what-if"), () => enqueue(startOrStop)),
  );
}

/** @param {import("../store.js").Trial} trial */
function trialNotes({ moves, rival, answer }) {
  const more = moves.length
    ? [button(say("try-another"), () => enqueue(tryAnother)), button(say("play-tried"), () => enqueue(playTried))]
    : [];
  return [
    element(
      "div",
      "actions",
      ...more,
      button(say("stop-trying"), () => enqueue(startOrStop), "primary"),
    ),
    ...quiet(!answer && (rival ? say("try-against", { moves: inWords(rival) }) : say("try-help"))),
    ...note("good", answer?.text),
    ...(answer?.paths ?? []).flatMap(({ text, verdict }) =>
      note(verdict === "VERDICT_UNWINNABLE" ? "error" : "hint", text),
    ),
    ...quiet(answer?.stats?.cutShort && say("cut-short")),
  ];
}

/** @param {Play} play */
function nextActions({ entry, feedback: { takeBack, deadEnd, board, finishingMoves, verdict } }) {
  const wayBack = () => enqueue(() => takeStep({ undo: state.play?.feedback.takeBack })),
    showWhy = () => showLine(state.play?.feedback.board ?? {}, state.play?.feedback.deadEnd?.line ?? []);
  return actions(
    Boolean(takeBack) && button(say("take-back"), wayBack, "primary"),
    deadEnd?.line && board && button(say("show-dead-end"), showWhy),
    verdict === "VERDICT_UNWINNABLE" && entry.game.steps && link(say("review"), addressOf("review", entry.id)),
    finishingMoves && button(say("finish"), () => enqueue(finish), "primary"),
  );
}

/** The first deal was easy for an ordinary player, which it may not be for this one. */
async function afterAnswer() {
  const entry = state.play?.entry;
  if (entry && entry.id === firstDeal && !entry.game.steps) {
    const signal = visiting(),
      { id } = await beginEasyDeal();
    await remove(entry.id);
    if (!signal.aborted) redirect("play", id);
  } else if (entry) await resume(entry);
}

/** @param {Play} play */
function coachNotes(play) {
  const { entry, feedback, hintsShown, advice } = play,
    busy = cutShortNote(play);
  if (feedback.won) return winNotes(play);
  if (play.trial) return trialNotes(play.trial);
  if (state.showing?.steps) return [...stepNotes(), ...note("plan", advice?.plan?.text)];
  if (state.showing) return [...note("plan", say("only-showing")), ...note("warning", feedback.deadEnd?.text)];
  if (hintsShown) return [...hintNotes(play), ...askActions(play), ...busy];
  const begun = Boolean(entry.game.steps?.length);
  return [
    ...(state.stranger && !begun ? firstQuestion(() => enqueue(afterAnswer)) : []),
    ...nextActions(play),
    ...feedbackNotes(play),
    ...(begun || state.stranger ? [] : goalNotes()),
    ...quiet(!begun && entry.notes?.join(" ")),
    ...askActions(play),
    ...busy,
  ];
}

function drawClock() {
  $("time").textContent = clock();
}

export function draw() {
  const { play, showing } = state;
  $("hint").textContent = say(
    showing?.steps?.at ? "play-to-here" : (HINT_LABELS[play?.hintsShown ?? 0] ?? "play-hint"),
  );
  enable("hint", canHint() && !play?.trial);
  enable("undo", play?.trial ? play.trial.moves.length : canUndo());
  enable("redo", canRedo() && !play?.trial);
  $("table").classList.toggle("trying", Boolean(play?.trial || showing));
  $("table").classList.toggle("won", Boolean(play?.celebrating));
  drawClock();
  fill("coach", [...messages(), ...(play ? coachNotes(play) : [])]);
  const { board, deadEnd } = play?.feedback ?? {},
    tried = play?.trial?.answer?.paths?.[0];
  showOutlook($("light"), $("chance"), tried ?? play?.feedback); // of the board in view
  $("game-name").textContent = play ? `${gameName(play.entry)} · ${movesMade(play.entry.game)}` : "";
  const stuck = deadEnd?.stuckCards?.slice(0, 1),
    plan = play?.advice?.plan;
  if (showing?.steps) return table.show(showing.board, { better: showing.move, ...planMarks(plan) });
  if (showing) return table.show(showing.board, { played: showing.move, warned: stuck });
  if (play?.trial) {
    const marks = { ...planMarks(tried?.plan), warned: tried?.deadEnd?.stuckCards?.slice(0, 1) };
    return table.show(tried?.board ?? board, { ...marks, ...hand.marks });
  }
  table.show(board, { ...(play && marksFor(play)), ...hand.marks });
}

function askHint() {
  const { line = [], at = 0 } = state.showing?.steps ?? {};
  return state.play?.trial || (at ? playAll(line.slice(0, at + 1)) : hint());
}

// While moves are only being tried, the game's own buttons must not change it.
const goBack = () => (state.play?.trial ? untry() : undo());
const goOn = () => state.play?.trial || redo();

/** @param {string} key */
export function press(key) {
  if (pressWhileStepping(key)) return true;
  const action = { "?": askHint, t: startOrStop, u: goBack, "Ctrl+z": goBack, r: goOn, "Ctrl+y": goOn, "Ctrl+Z": goOn }[
    key
  ];
  if (action) enqueue(action);
  return Boolean(action) || hand.press(key);
}

async function more() {
  const chosen = await ask("more-dialog"),
    entry = state.play?.entry;
  if (["edit", "watch", "open", "help"].includes(chosen)) go(chosen);
  if (!entry) return;
  if (chosen === "share") await share(entry.game);
  if (chosen === "save") await save(entry.game);
  if (chosen === "restart") {
    const {
      game: { steps, ...game },
      origin,
      retry,
      daily,
    } = entry;
    await goToGame(begin({ game, origin: origin === "opened" ? "played" : origin, retry, daily }));
  }
}

onClick("hint", () => enqueue(askHint));
onClick("undo", () => enqueue(goBack));
onClick("redo", () => enqueue(goOn));
onClick("more", () => attempt(more));
setInterval(drawClock, 1000);
for (const type of ["pointerdown", "keydown"])
  addEventListener(type, () => state.play?.celebrating && update({ play: { ...state.play, celebrating: false } }));
