// A game's review, move by move. The address holds the move.

import { note, quiet } from "../coach/notes.js";
import { ReviewAt, tellingMove } from "../coach/review.js";
import { $, button, enable, fill, link, onClick } from "../dom.js";
import { analyse } from "../net/analysis.js";
import { attempt, call, Refusal } from "../net/api.js";
import { habitNotes } from "../parts/habits.js";
import { messages } from "../parts/messages.js";
import { gameName } from "../parts/names.js";
import { pressWhileStepping, stepNotes } from "../parts/stepping.js";
import { addressOf, goToGame, redirect, rename } from "../router.js";
import { translated } from "../storage/adding.js";
import { begin } from "../storage/library.js";
import { stepCount } from "../storage/lines.js";
import { findByAnyId } from "../storage/older.js";
import { currentGame, notePlace, place } from "../storage/place.js";
import { state, update } from "../store.js";
import { showLine, stepThrough } from "../table/showing.js";
import { Table } from "../table/table.js";
import { say } from "../words.js";

/** @import { Analysis } from "../store.js" */

const table = new Table($("review-table"), false),
  graph = $("graph", SVGSVGElement),
  moves = $("review-moves", HTMLSelectElement);
let analysedFor = "";

/** From 0. Past the last move is the last position. */
const current = () => Math.min(Math.max(Number(state.address[2]) || 1, 1) - 1, state.analysis?.reviews.length ?? 0);

/** @param {AbortSignal} signal @param {string} [id] */
export async function enter(signal, id) {
  if ((id && id !== state.analysis?.entry.id) || !analysedFor.endsWith(JSON.stringify(state.settings))) {
    analysedFor = "";
    update({ analysis: null });
  }
  const entry = await (id ? findByAnyId(id) : currentGame());
  if (signal.aborted) return;
  if (entry && entry.id !== id) return redirect("review", entry.id);
  if (entry) notePlace({ game: id });
  const asked = `${entry?.id} ${entry?.game.steps?.length} ${JSON.stringify(state.settings)}`;
  if (asked !== analysedFor) {
    analysedFor = "";
    update({ analysis: null });
    if (!entry) throw new Refusal(say(id ? "no-such-game" : "no-games"));
    update({ working: 0 });
    const analysis = entry.game.steps
      ? await analyse(await translated(entry, signal), state.settings.aim, signal, (working) => update({ working }))
      : await unplayed(entry, signal);
    const original = await findByAnyId(entry.retry?.game);
    if (signal.aborted) return;
    update({ analysis: { ...analysis, original }, working: null });
    analysedFor = asked;
  }
  const left = place.reviewed?.[id ?? ""],
    asBefore = left?.steps === entry?.game.steps?.length && left?.move;
  // From the address as it is now, since a review that stayed in view may have been stepped through meanwhile.
  goTo((Number(state.address[2] || asBefore) || tellingMove(state.analysis?.summary ?? {})) - 1);
}

/** @param {number} at */
function goTo(at) {
  if (!state.analysis) return;
  const address = [
    "review",
    state.analysis.entry.id,
    `${Math.min(Math.max(at, 0), state.analysis.reviews.length) + 1}`,
  ];
  const { id, game } = state.analysis.entry;
  notePlace({ reviewed: { ...place.reviewed, [id]: { steps: stepCount(game), move: address[2] } } });
  rename(...address);
  update({ address, showing: null });
}

const atHand = () => state.analysis && new ReviewAt(state.analysis, current(), goTo);

function stepThroughLesson() {
  const { reviews = [], summary } = state.analysis ?? {},
    at = (summary?.lesson?.firstMove ?? 1) - 1;
  goTo(at);
  stepThrough(reviews[at].board ?? {}, summary?.lesson?.plan?.moves ?? []);
}

/** @param {Analysis} analysis @param {ReviewAt} here */
function notes({ entry, original }, here) {
  const wayBack = original ? [link(say("review-original"), addressOf("review", original.id))] : [];
  if (!entry.game.steps) return [...note("", say("nothing-to-review")), ...wayBack];
  if (state.showing?.steps) return [...stepNotes(), ...note("plan", here.summary.lesson?.plan?.text)];
  return [
    ...here.notes(gameName(entry), habitNotes, button(say("step-through"), stepThroughLesson)),
    ...wayBack,
    ...quiet(entry.notes?.join(" ")),
    ...quiet(say("review-key")),
  ];
}

/** Only its board, since its best move would be the answer to a retry. @param {Analysis["entry"]} entry @param {AbortSignal} signal */
async function unplayed(entry, signal) {
  const { board } = await call("Evaluate", { position: entry.game.start }, signal);
  return { entry, reviews: [], summary: { finalBoard: board } };
}

/** The move to play again: the one at hand, or else the one that lost the game. -1 if there is none. @param {Analysis} analysis */
function retryAt({ reviews, summary: { outcome } }) {
  const lost = outcome === "OUTCOME_LOST" || outcome === "OUTCOME_NEVER_WINNABLE";
  if (current() === reviews.length && !lost) return outcome === "OUTCOME_WON" ? -1 : current();
  const standing = (/** @type {Api.Review} */ { takenBack }) => !takenBack || reviews[current()]?.takenBack;
  return reviews
    .slice(0, current() + 1)
    .map((review) => review.grade !== "GRADE_ALREADY_LOST" && Boolean(standing(review)))
    .lastIndexOf(true);
}

export function draw() {
  const { analysis, showing } = state,
    here = atHand(),
    { review, board, better, line, marks: { played, hinted, warned, ...planned } = {} } = here ?? {};
  fill("review-notes", [
    ...messages(),
    ...(analysis && here ? notes(analysis, here) : quiet(state.working !== null && say("analysing-game"))),
  ]);
  if (here) here.drawCourse(moves, graph);
  else {
    fill(moves, []);
    graph.replaceChildren();
  }
  enable("review-back", current());
  enable("review-next", review);
  enable("retry", analysis?.reviews.length && retryAt(analysis) >= 0);
  enable("review-show", line ?? better?.line);
  $("review-show").textContent = say(line ? "show-dead-end" : "show-better");
  if (showing?.steps) table.show(showing.board, { ...planned, better: showing.move });
  else if (showing) table.show(showing.board, line ? { played: showing.move, warned } : { better: showing.move });
  else table.show(board, here?.marks);
}

function show() {
  const { board, better, line } = atHand() ?? {};
  if (state.showing) update({ showing: null });
  else if (board && (line ?? better?.line)) showLine(board, line ?? better?.line ?? []);
}

async function retry() {
  if (!state.analysis || $("retry").getAttribute("aria-disabled") === "true") return;
  const { entry, reviews, summary } = state.analysis,
    at = retryAt(state.analysis),
    asked = current();
  const start = { rules: summary.game?.start?.rules, board: reviews[at]?.board ?? summary.finalBoard };
  const original = entry.retry ?? { deal: entry.game.start?.deal ?? "", move: 1 };
  const from = { ...original, game: entry.id, move: (original.move ?? 1) + at };
  await goToGame(begin({ game: { start, autoplay: entry.game.autoplay }, origin: "retry", retry: from }));
  if (at !== asked) update({ notice: say("retry-earlier") });
}

/** @param {string} key */
export function press(key) {
  if (pressWhileStepping(key)) return true;
  const to = { ArrowLeft: current() - 1, ArrowRight: current() + 1, Home: 0, End: Infinity }[key];
  if (to !== undefined) goTo(to);
  if (key === "r") attempt(retry);
  return to !== undefined || key === "r";
}

onClick("review-back", () => goTo(current() - 1));
onClick("review-next", () => goTo(current() + 1));
onClick("review-show", show);
onClick("retry", () => attempt(retry));
new ResizeObserver(() => state.address[0] === "review" && draw()).observe(graph);
