// The review of a finished game.
import { attempt, stream } from "./api.js";
import { $, button, element, note } from "./dom.js";
import { MARKS, drawGraph } from "./graph.js";
import { deadEndNotes, hintNotes, isRisky } from "./play.js";
import { saved } from "./storage.js";
import { Table } from "./table.js";
import { say } from "./words.js";

const LARGEST_FILE = 2 * 2 ** 20;

const table = new Table($("review-table"), false);
let source = null, reviews = [], summary = null, current = 0, running = new AbortController();
let onRetry = () => {};

export const whenRetried = (action) => (onRetry = action);

function showError(message) {
  $("review-progress").hidden = true;
  $("review-summary").replaceChildren(note("error", message));
  $("review-other").open = true;
}

/** `given` is { game } or { record }; without it, the last one again. */
export function analyse(given = source) {
  running.abort();
  running = new AbortController();
  [source, reviews, summary] = [given, [], null];
  for (const id of ["review-summary", "review-move", "review-moves", "review-lessons", "review-place", "graph"]) $(id).replaceChildren();
  $("review-table").hidden = true;
  $("review-progress").hidden = false;
  $("review-progress").value = 0;
  const received = ({ review, progress, summary: last }) => {
    if (review) reviews[review.number - 1] = review;
    if (progress) $("review-progress").value = progress.done ?? 0;
    summary = last;
  };
  attempt(async () => {
    await stream("AnalyzeGame", { ...source, language: saved.language, aim: saved.aim }, running.signal, received);
    $("review-progress").hidden = true;
    $("review-table").hidden = false;
    $("review-other").open = !reviews.length;
    drawSummary();
    goTo((summary.losingMove ?? summary.turningPoints?.[0].review.number ?? 1) - 1);
  }, showError);
}

function drawSummary() {
  const { text, accuracy, reading, turningPoints = [], habits = [] } = summary;
  $("review-summary").replaceChildren(
    note(summary.outcome === "OUTCOME_LOST" ? "error" : "good", text),
    accuracy === undefined ? "" : element("p", "", say("accuracy", { percent: Math.round(accuracy) })),
    reading?.notes ? element("p", reading.ambiguous ? "note warning" : "quiet", reading.notes.join(" ")) : "",
  );
  const entry = ({ number, move, grade, takenBack }) =>
    button(`${number}. ${move.notation}${MARKS[grade] ?? ""}`, () => goTo(number - 1), `${grade} ${takenBack ? "taken-back" : ""}`);
  $("review-moves").replaceChildren(...reviews.map((review) => element("li", "", entry(review))));
  const lessons = turningPoints.map(({ review, position }) => {
    const retry = button(say("try-again"), () => onRetry({ start: position, autoplay: summary.game.autoplay }));
    return element("div", "actions", entry(review), retry);
  });
  if (lessons.length) lessons.unshift(element("h2", "", say("turning-points")));
  if (habits.length) lessons.push(element("h2", "", say("practise")), note("hint", `${habits[0].name}. ${habits[0].practice}`));
  $("review-lessons").replaceChildren(...lessons);
}

/** Shows the board on which move `at` + 1 was made, or the last position. */
function goTo(at) {
  if (!summary) return;
  current = Math.min(Math.max(at, 0), reviews.length);
  const review = reviews[current], better = review ? review.better : summary.finish;
  const warnings = review?.warnings?.filter((each) => !each.proven && !isRisky(each)) ?? [];
  $("review-place").textContent = review
    ? say("move-of", { number: review.number, moves: reviews.length, move: review.move.notation })
    : say("last-position");
  $("review-back").disabled = !current;
  $("review-next").disabled = !review;
  $("review-move").replaceChildren(
    review ? note(MARKS[review.grade] ? "warning" : "", review.text) : "",
    ...warnings.map(({ text }) => note("warning", `⚠\ufe0e ${text}`)),
    ...deadEndNotes(review ? review.deadEnd : summary.deadEnd),
    // The text above has named the better move, so only its reasons are added.
    ...(better ? hintNotes({ ...better, text: better.reasons.map(({ text }) => text).join(" ") }) : []),
  );
  const list = $("review-moves");
  list.querySelectorAll("button").forEach((entry, index) => entry.setAttribute("aria-current", index === current));
  if (review) list.scrollTop = list.children[current].offsetTop - list.clientHeight / 2;
  drawGraph($("graph"), reviews, current, goTo);
  table.show(review?.board ?? summary.finalBoard, {
    played: review?.move,
    better: better?.move,
    hinted: [better?.card],
    warned: warnings.flatMap(({ cards = [] }) => cards),
  });
}

/** True if the key meant something. */
export function press(key) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step) goTo(current + step);
  return Boolean(step);
}

async function openFile(file) {
  if (file.size > LARGEST_FILE) return showError(say("too-large"));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2)] ?? "utf-8";
  $("record").value = new TextDecoder(encoding).decode(bytes);
  $("review-record").click();
}

$("review-back").addEventListener("click", () => goTo(current - 1));
$("review-next").addEventListener("click", () => goTo(current + 1));
// A record that names no variant is taken to be of the one being played.
$("review-record").addEventListener("click", () => analyse({ record: $("record").value, rules: { variant: saved.game?.start.rules?.variant } }));
$("record-file").addEventListener("change", ({ target }) => target.files[0] && openFile(target.files[0]));
