// A game's review, move by move. The address holds the move.

import { $, button, element, enable, fill, link, onClick } from "../dom.js";
import { analyse } from "../net/analysis.js";
import { attempt, call, Refusal } from "../net/api.js";
import { drawChart } from "../parts/graph.js";
import { habitNotes } from "../parts/habits.js";
import { gameName } from "../parts/names.js";
import {
  causes,
  lineNotes,
  messages,
  moveWords,
  note,
  percent,
  quiet,
  warningNotes,
  wholeLine,
} from "../parts/notes.js";
import { planMarks, pressWhileStepping, stepNotes } from "../parts/plans.js";
import { addressOf, go, redirect, rename } from "../router.js";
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

/** @type {Record<string, string>} */
const MARKS = { GRADE_INACCURACY: "?!", GRADE_MISTAKE: "?", GRADE_BLUNDER: "??" };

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
  const { lesson, losingMove, turningPoints } = state.analysis?.summary ?? {};
  const left = place.reviewed?.[id ?? ""],
    asBefore = left?.steps === entry?.game.steps?.length && left?.move;
  const telling = (lesson?.habit && lesson.firstMove) || (losingMove ?? turningPoints?.[0].review?.number ?? 1);
  // From the address as it is now, since a review that stayed in view may have been stepped through meanwhile.
  goTo((Number(state.address[2] || asBefore) || telling) - 1);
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

/** What can be said of the position at hand. @param {Analysis} analysis */
function atHand({ reviews, summary }) {
  /** @type {Api.Review | undefined} */
  const review = reviews[current()];
  const board = review?.board ?? summary.finalBoard ?? {},
    better = review ? review.better : summary.finish;
  const deadEnd = review?.deadEnd ?? (current() ? undefined : summary.deadEnd);
  const line = review?.deadEnd
    ? [review.move ?? {}, ...(review.automaticMoves ?? []), ...(deadEnd?.line ?? [])]
    : deadEnd?.line;
  return { review, board, better, deadEnd, line };
}

/** @param {string} kind @param {Api.Move | undefined} move @param {unknown} chance */
const side = (kind, move, chance) =>
  element(
    "div",
    kind,
    element("span", "", say(kind === "played" ? "your-move" : "better-move")),
    element("b", "", moveWords(move)),
    chance === undefined ? "" : percent(chance),
  );

/** @param {Api.Lesson | undefined} lesson */
const isWithin = (lesson) =>
  Boolean(lesson?.habit) && (lesson?.firstMove ?? 0) <= current() + 1 && current() + 1 <= (lesson?.lastMove ?? 0);

function stepThroughLesson() {
  const { reviews = [], summary } = state.analysis ?? {},
    at = (summary?.lesson?.firstMove ?? 1) - 1;
  goTo(at);
  stepThrough(reviews[at].board ?? {}, summary?.lesson?.plan?.moves ?? []);
}

/** @param {Api.Lesson | undefined} lesson */
const lessonNotes = (lesson) => [
  ...note("warning", lesson?.story),
  ...note("plan", lesson?.plan && say("instead", { plan: lesson.plan.text ?? "" })),
  ...(lesson?.plan ? [element("div", "actions", button(say("step-through"), stepThroughLesson))] : []),
];

/** @param {Api.Par} [par] */
function parNotes({ text, movesOver, detours = [], line } = {}) {
  const visits = detours.map(({ firstMove: number = 1 }) =>
    button(say("go-to-move", { number }), () => goTo(number - 1)),
  );
  return [
    ...note("", text),
    ...(visits.length ? [element("div", "actions", ...visits)] : []),
    ...(movesOver ? wholeLine("par-line", line) : []),
  ];
}

/** @param {Analysis} analysis */
function notes(analysis) {
  const { entry, summary } = analysis,
    { review, better, deadEnd } = atHand(analysis);
  const { outcome, accuracy, habits = [], lesson, par, stats } = summary;
  if (!entry.game.steps) return [...note("", say("nothing-to-review")), ...wayBack(analysis)];
  if (state.showing?.steps) return [...stepNotes(), ...note("plan", lesson?.plan?.text)];
  const sides =
    review && better
      ? [
          element(
            "div",
            "sides",
            side("played", review.move, review.chanceAfter),
            side("better", better.move, better.chance),
          ),
        ]
      : [];
  const lost = outcome === "OUTCOME_LOST";
  const whole = [
    ...(lost ? [] : outcomeNotes(summary)),
    ...parNotes(par),
    ...quiet(accuracy !== undefined && say("accuracy", { percent: percent(Number(accuracy) / 100) })),
    ...habits.slice(0, 3).flatMap(habitNotes),
  ];
  const reasons = better?.reasons?.map((reason) => reason.text).join(" ");
  return [
    ...(lost ? outcomeNotes(summary) : []),
    ...(isWithin(lesson) ? lessonNotes(lesson) : []),
    ...sides,
    ...note(review?.remark === "REMARK_FAULT" ? "warning" : "", review?.text),
    ...warningNotes(causes(review?.warnings ?? [])),
    ...note("warning", deadEnd?.text),
    ...note("hint", reasons && say(review ? "about-better" : "about-next", { move: moveWords(better?.move), reasons })),
    ...(better ? lineNotes(better) : []),
    element("h2", "", gameName(entry)),
    ...whole,
    ...(isWithin(lesson) ? [] : lessonNotes(lesson)),
    ...wayBack(analysis),
    ...quiet(entry.notes?.join(" ")),
    ...quiet(stats?.cutShort && say("cut-short")),
    ...quiet(say("review-key")),
  ];
}

/** Only its board, since its best move would be the answer to a retry. @param {Analysis["entry"]} entry @param {AbortSignal} signal */
async function unplayed(entry, signal) {
  const { board } = await call("Evaluate", { position: entry.game.start }, signal);
  return { entry, reviews: [], summary: { finalBoard: board } };
}

/** @param {Analysis} analysis */
const wayBack = ({ original }) => (original ? [link(say("review-original"), addressOf("review", original.id))] : []);

/** How the game ended, and the way to the move that lost it. @param {Api.Summary} summary */
function outcomeNotes({ text, outcome, losingMove }) {
  const away = losingMove && losingMove !== current() + 1;
  return [
    ...note(outcome === "OUTCOME_LOST" ? "error" : "good", text),
    ...(away
      ? [
          element(
            "div",
            "actions",
            button(say("go-to-loss", { number: losingMove }), () => goTo(losingMove - 1)),
          ),
        ]
      : []),
  ];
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

/** @param {Api.Review[]} reviews */
function drawGraph(reviews) {
  const values = [reviews[0]?.chanceBefore, ...reviews.map(({ chanceAfter }) => chanceAfter)].map((chance) =>
    Number(chance ?? 0),
  );
  const marks = Object.keys(MARKS)
    .flatMap((fault) => reviews.flatMap(({ grade }, at) => (grade === fault ? [{ at, text: MARKS[fault] }] : [])))
    .reverse();
  const shaded = reviews.map(({ grade }) => grade === "GRADE_BLUNDER" || grade === "GRADE_ALREADY_LOST");
  const stretchAt = drawChart(graph, { curves: [{ kind: "curve", values }], marks, shaded, cursor: current() });
  graph.onclick = ({ clientX }) => goTo(stretchAt(clientX));
}

export function draw() {
  const { analysis, showing } = state,
    reviews = analysis?.reviews ?? [];
  const { review, board, better, deadEnd, line } = analysis ? atHand(analysis) : {};
  fill("review-notes", [
    ...messages(),
    ...(analysis ? notes(analysis) : quiet(state.working !== null && say("analysing-game"))),
  ]);
  const names = reviews.map(({ number = 0, move, grade = "", takenBack }) =>
    say(takenBack ? "move-undone" : "move-of", {
      number,
      moves: reviews.length,
      move: `${moveWords(move)}${MARKS[grade] ?? ""}`,
    }),
  );
  fill("review-moves", analysis ? [...names, say("last-position")].map((name) => new Option(name)) : []);
  moves.selectedIndex = current();
  drawGraph(reviews);
  enable("review-back", current());
  enable("review-next", review);
  enable("retry", analysis && reviews.length && retryAt(analysis) >= 0);
  enable("review-show", line ?? better?.line);
  $("review-show").textContent = say(line ? "show-dead-end" : "show-better");
  const warned = deadEnd?.stuckCards?.slice(0, 1) ?? causes(review?.warnings ?? []).flatMap(({ cards = [] }) => cards);
  const lesson = analysis?.summary.lesson,
    planned = planMarks(lesson?.firstMove === current() + 1 ? lesson.plan : undefined);
  if (showing?.steps) table.show(showing.board, { better: showing.move, ...planned });
  else if (showing) table.show(showing.board, line ? { played: showing.move, warned } : { better: showing.move });
  else table.show(board, { played: review?.move, better: better?.move, hinted: [better?.card], warned, ...planned });
}

function show() {
  const { board, better, line } = state.analysis ? atHand(state.analysis) : {};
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
  go("play", (await begin({ game: { start, autoplay: entry.game.autoplay }, origin: "retry", retry: from })).id);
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

moves.addEventListener("change", () => goTo(moves.selectedIndex));
onClick("review-back", () => goTo(current() - 1));
onClick("review-next", () => goTo(current() + 1));
onClick("review-show", show);
onClick("retry", () => attempt(retry));
new ResizeObserver(() => state.address[0] === "review" && draw()).observe(graph);
