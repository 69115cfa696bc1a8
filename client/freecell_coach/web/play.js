// The game in progress. Every turn sends the game so far, so a lost connection or another replica changes nothing.
import { attempt, call } from "./api.js";
import { $, ask, button, element, note } from "./dom.js";
import { Hand } from "./hand.js";
import { keep, saved } from "./storage.js";
import { Table } from "./table.js";
import { say } from "./words.js";

const LEVELS = ["HINT_LEVEL_IDEA", "HINT_LEVEL_CARD", "HINT_LEVEL_MOVE", "HINT_LEVEL_LINE"];
const MOVE_TIME = "0.1s", HINT_TIME = "0.15s", SECOND_LOOK_TIME = "3s";
const FAULTS = ["GRADE_INACCURACY", "GRADE_MISTAKE", "GRADE_BLUNDER"];

const table = new Table($("table"), true);
const hand = new Hand(table, draw, (move) => takeStep({ move }));
let feedback = null, advice = null, error = "", hintsShown = 0, knownLine = [];
let stepping = false, shownAt = 0;
// Aborted whenever the position is about to change, so that no answer for an earlier one is shown.
let position = new AbortController();

function leavePosition() {
  position.abort();
  position = new AbortController();
  return position.signal;
}

async function turn(game, action, time, signal) {
  const reminders = game === saved.game ? saved.reminders : [];
  const session = { game, reminders, knownLine, language: saved.language, aim: saved.aim, budget: { time } };
  return (await call("CoachTurn", { session, ...action }, signal)).feedback;
}

export function showError(message) {
  error = message;
  draw();
}

function arrive(answer, signal) {
  [feedback, advice, error, hintsShown, shownAt] = [answer, null, "", 0, performance.now()];
  keep({ reminders: answer.reminders ?? [] });
  hand.reset(answer.legalMoves ?? []);
  draw();
  if (answer.verdict !== "VERDICT_UNKNOWN") return;
  attempt(async () => {
    const { verdict, text, takeBack, chance, deadEnd } = await turn(saved.game, {}, SECOND_LOOK_TIME, signal);
    Object.assign(feedback, { verdict, text, takeBack, chance, deadEnd });
    draw();
  }, showError);
}

/** Throws a Refusal, and then the game in progress stays. */
export async function start(game) {
  const signal = leavePosition(), answer = await turn(game, {}, MOVE_TIME, signal);
  if (game !== saved.game) keep({ game, previous: saved.game?.steps?.length ? saved.game : saved.previous });
  $("link").hidden = true;
  arrive(answer, signal);
}

async function takeStep(step) {
  // A second move made before the first is answered would be made on a board that the player has not seen.
  if (stepping || !feedback) return draw();
  stepping = true;
  $("table").setAttribute("aria-busy", "true");
  const thinkTime = `${((performance.now() - shownAt) / 1000).toFixed(1)}s`, signal = leavePosition();
  await attempt(async () => {
    const answer = await turn(saved.game, { step: { ...step, thinkTime } }, MOVE_TIME, signal);
    if (answer.refusal) return showError(answer.refusal);
    if (saved.confirm && answer.review?.grade === "GRADE_BLUNDER") {
      $("sure-text").textContent = [...answer.warnings, answer.deadEnd].map((each) => each?.text).join(" ").trim();
      if ((await ask($("sure-dialog"))) !== "yes") return draw();
      signal.throwIfAborted();
    }
    keep({ game: { ...saved.game, steps: [...(saved.game.steps ?? []), answer.step] } });
    $("link").hidden = true;
    arrive(answer, signal);
  }, showError);
  stepping = false;
  $("table").setAttribute("aria-busy", "false");
}

function hint() {
  if (stepping || $("hint").disabled) return;
  if (hintsShown === LEVELS.length) return takeStep({ move: advice.hints[0].move });
  const level = hintsShown;
  attempt(async () => {
    const answer = await turn(saved.game, { hint: { level: LEVELS[level], maxHints: 1 } }, HINT_TIME, position.signal);
    if (hintsShown !== level) return;
    [advice, error] = [answer.advice, ""];
    Object.assign(feedback, { verdict: answer.verdict, text: answer.text, takeBack: answer.takeBack });
    knownLine = advice.hints?.[0]?.line ?? knownLine;
    if (advice.verdict === "VERDICT_WINNABLE") hintsShown++;
    draw();
  }, showError);
}

const undo = () => feedback?.movesPlayed && takeStep({ undo: 1 });
const warnings = () => (advice ? advice.warnings : feedback.warnings) ?? [];

const written = (moves) => moves.map(({ notation }) => notation).join(" ");

/** A grade has said that a move is risky. */
export const isRisky = ({ kind }) => kind === "WARNING_KIND_RISKY_MOVE";

export function deadEndNotes(deadEnd) {
  if (!deadEnd) return [];
  const { text, line } = deadEnd;
  return [note("warning", text), ...(line ? [element("p", "quiet", say("try", { moves: written(line) }))] : [])];
}

export function hintNotes({ text, steps, line }) {
  const notes = [note("hint", text)];
  if (steps) notes.push(element("p", "quiet", say("steps", { moves: written(steps) })));
  if (line) notes.push(element("details", "", element("summary", "", say("line", { moves: line.length })), note("line", written(line))));
  return notes;
}

function coachNotes() {
  const { verdict, won, text, review, takeBack, chance, deadEnd, tip } = feedback, lost = verdict === "VERDICT_UNWINNABLE";
  const notes = [];
  if (advice?.plan) notes.push(note("hint", advice.plan.text));
  if (advice?.hints) notes.push(...hintNotes(advice.hints[0]));
  const graded = !advice && !won && review && review.grade !== "GRADE_ALREADY_LOST";
  if (graded) notes.push(note(FAULTS.includes(review.grade) ? "warning" : "good", review.text));
  // In a lost game the grade and the verdict have said all that a proven warning would.
  notes.push(...warnings().filter((each) => !(each.proven && lost) && !(graded && isRisky(each))).map((each) => note("warning", `⚠\ufe0e ${each.text}`)));
  if (lost || !notes.length) notes.push(note(lost ? "error" : "good", text));
  notes.push(...deadEndNotes(deadEnd));
  if (tip && !advice) notes.push(note("hint", tip));
  if (chance && !won) notes.push(element("p", "quiet", say("chance", { percent: Math.max(1, Math.round(100 * chance)) })));
  const actions = element("div", "actions");
  if (takeBack) actions.append(button(say("take-back"), () => takeStep({ undo: takeBack }), "primary"));
  if ((won || lost) && saved.game.steps) actions.append(button(say("review-this"), () => $("show-review").click()));
  return [...notes, actions];
}

export function draw() {
  $("hint").textContent = say(LEVELS[hintsShown] ?? "play-hint");
  $("hint").disabled = !feedback || feedback.won || feedback.verdict === "VERDICT_UNWINNABLE";
  $("undo").disabled = !feedback?.movesPlayed;
  $("previous").hidden = !saved.previous;
  $("coach").replaceChildren(...(error ? [note("error", error)] : []), ...(feedback ? coachNotes() : []));
  if (!feedback) return;
  const { deal } = saved.game.start, top = advice?.hints?.[0];
  $("light").textContent = say(feedback.won ? "won" : feedback.verdict);
  $("light").dataset.verdict = feedback.verdict;
  $("game-name").textContent = say(deal ? "game-name" : "board-name", { deal, moves: feedback.movesPlayed ?? 0 });
  table.show(feedback.board, {
    hinted: [top?.card ?? advice?.plan?.card],
    warned: feedback.deadEnd?.stuckCards?.slice(0, 1) ?? warnings().flatMap(({ cards = [] }) => cards),
    better: top?.move,
    ...hand.marks,
  });
}

/** True if the key meant something. */
export function press(key) {
  if (key === "?") hint();
  else if (key === "u") undo();
  else return hand.press(key);
  return true;
}

$("hint").addEventListener("click", hint);
$("undo").addEventListener("click", undo);
