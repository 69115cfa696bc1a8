// Puzzles: the player's own blunders until each is solved at the first try, and new ones, in turn a move
// and a plan.

import { $, enable, fill, onClick } from "../dom.js";
import { asKept, ownGames } from "../net/analysis.js";
import { call, Refusal } from "../net/api.js";
import { BUDGET } from "../net/game.js";
import { hintStep, isDone, setTask, tryStep, undoStep } from "../net/task.js";
import { gameName, rulesName } from "../parts/names.js";
import { messages, note } from "../parts/notes.js";
import { go, redirect, visiting } from "../router.js";
import { keepAll, solved } from "../storage/library.js";
import { notePlace, noteProgress, place } from "../storage/place.js";
import { state, update } from "../store.js";
import { after, shown } from "../table/boards.js";
import { Hand } from "../table/hand.js";
import { enqueue, setAsideRest } from "../table/inputs.js";
import { showLine } from "../table/showing.js";
import { Table } from "../table/table.js";
import { say } from "../words.js";

/** @import { Puzzle } from "../store.js" */

const table = new Table($("practice-table"));
const hand = new Hand(
  table,
  () => (state.task?.check ?? state.puzzle)?.legalMoves ?? [],
  (move) => (state.task ? tryStep(move) : answer(move)),
);
const MOST_GAMES = 500; // of the latest, so that their blunders fit in one request
/** @type {Api.Sitting | undefined} */
let sitting;

/** @param {Puzzle | null} puzzle */
const isSolved = (puzzle) => puzzle?.tried?.verdictAfter === "VERDICT_WINNABLE";

/** What the coach would set next. @param {AbortSignal} signal */
async function choose(signal) {
  const { games } = await ownGames(MOST_GAMES, signal),
    request = { library: games.map(asKept), solved: (await solved()).slice(-2 * MOST_GAMES), sitting };
  return { games, ...(await call("ChoosePuzzle", request, signal)) };
}

/** @param {AbortSignal} signal */
async function nextAddress(signal) {
  const { games, own, fresh: { kind, seed = "0", habit = "UNSPECIFIED" } = {}, sitting: after } = await choose(signal);
  sitting = after;
  if (own) return [games[own.gameIndex ?? 0].id, `${own.blunderIndex ?? 0}`];
  return kind === "PUZZLE_KIND_PLAN" ? ["plan", seed] : ["new", seed, habit.replace("WARNING_KIND_", "").toLowerCase()];
}

/**
 * The address is a game and the number of its blunder, or "new", a seed and a habit, or "plan" and a seed.
 * @param {AbortSignal} signal @param {string} [source] @param {string} [number] @param {string} [habit]
 */
export async function enter(signal, source, number = "0", habit = "unspecified") {
  update({ puzzle: null, task: null });
  if (!source) return redirect("practice", ...(place.puzzle?.address ?? (await nextAddress(signal))));
  const address = state.address.slice(1),
    left = `${place.puzzle?.address}` === `${address}` ? place.puzzle : undefined;
  const { moves = [], helped = false } = left ?? {};
  notePlace({ puzzle: { address, moves, helped } });
  if (source === "plan") return setTask(number, moves, signal);
  const { games, ownLeft = 0 } = await choose(signal);
  const kind = /** @type {Api.WarningKind} */ (`WARNING_KIND_${habit.toUpperCase()}`),
    entry = games.find(({ id }) => id === source);
  /** @type {Api.Calls["NewPuzzle"][1]} */
  const given =
    source === "new"
      ? await call("NewPuzzle", { seed: number, habit: kind, player: state.player }, signal)
      : { position: entry?.findings?.blunders?.[Number(number)] };
  const { position } = given;
  if (!position) return next(redirect);
  const { legalMoves = [] } = await call("Evaluate", { position }, signal);
  update({
    puzzle: { position, legalMoves, entry, task: given.text, habit: given.habit, trap: given.trap, helped, ownLeft },
  });
  if (moves.length) await answer(moves[0]);
}

function next(show = go) {
  notePlace({ puzzle: undefined });
  show("practice");
}

/** @param {Api.Move} move */
async function answer(move) {
  const { puzzle } = state;
  if (!puzzle || isSolved(puzzle)) return;
  setAsideRest();
  const { position, entry } = puzzle;
  const { review: tried = {} } = await call(
    "ReviewMove",
    { position, move, budget: BUDGET, aim: "AIM_SAFEST", player: state.player },
    visiting(),
  );
  if (tried.changesNothing) throw new Refusal(say("changes-nothing"));
  update({
    puzzle: { ...puzzle, tried, helped: puzzle.helped || tried.verdictAfter === "VERDICT_UNWINNABLE" },
    error: "",
  });
  noteProgress(isSolved(state.puzzle) ? undefined : { moves: [move], helped: Boolean(state.puzzle?.helped) });
  if (entry && isSolved(state.puzzle) && !puzzle.helped) {
    await keepAll([], [position], []);
    if (state.puzzle?.tried === tried)
      update({ puzzle: { ...state.puzzle, ownLeft: Math.max(0, puzzle.ownLeft - 1) } });
  }
  if (state.puzzle && isSolved(state.puzzle)) await explain(state.puzzle, move);
}

/** Why the answer is right, and why the trap is not. @param {Puzzle} puzzle @param {Api.Move} move */
async function explain(puzzle, move) {
  const { position, trap } = puzzle,
    request = {
      position,
      moves: [move],
      otherMoves: trap && [trap],
      aim: /** @type {const} */ ("AIM_SAFEST"),
      player: state.player,
    };
  const { paths = [] } = await call("Compare", request, visiting());
  update({ puzzle: { ...puzzle, reasons: paths.slice(0, trap ? 2 : 1).map(({ text = "" }) => text) } });
}

async function hint() {
  if (state.task) return hintStep();
  const { puzzle } = state;
  if (!puzzle || isSolved(puzzle)) return;
  const request = { position: puzzle.position, level: /** @type {const} */ ("HINT_LEVEL_CARD"), budget: BUDGET };
  const hinted = (await call("GetHints", request, visiting())).advice?.hints?.[0].card;
  update({ puzzle: { ...puzzle, hinted, tried: undefined, helped: true }, showing: null });
  noteProgress({ moves: [], helped: true });
}

function showDeadEnd() {
  if (state.task) return enqueue(undoStep);
  const { position, tried } = state.puzzle ?? {};
  if (position?.board && tried?.move && tried.deadEnd)
    showLine(position.board, [tried.move, ...(tried.deadEnd.line ?? [])]);
}

/** @param {Puzzle} puzzle */
function notes(puzzle) {
  const { task, entry, tried, habit, trap, hinted, helped, reasons = [] } = puzzle;
  if (isSolved(puzzle)) {
    const lesson =
      habit && say("trap", { move: trap?.notation ?? "", habit: habit.name ?? "", practice: habit.practice ?? "" });
    return [
      ...note("good", say("right")),
      ...reasons.flatMap((text) => note("plan", text)),
      ...note("hint", lesson),
      ...note("", entry && helped && say("comes-back")),
    ];
  }
  return [
    ...note(
      "error",
      tried &&
        say(tried.verdictAfter === "VERDICT_UNWINNABLE" ? "wrong" : "try-undecided", {
          move: tried.move?.notation ?? "",
        }),
    ),
    ...note("warning", tried?.deadEnd?.text),
    ...note("hint", hinted && say("look-at", { card: shown(hinted) })),
    ...note("", entry ? say("own-blunder", { game: gameName(entry) }) : task),
  ];
}

/** @param {import("../store.js").TaskPuzzle} puzzle */
function drawTask({ position, task, text, moves, check, failure }) {
  $("practice-name").textContent = rulesName(position.rules);
  fill("practice-notes", [
    ...messages(),
    ...note("error", failure && `${failure} ${say("taken-back")}`),
    ...note("good", !failure && moves.length > 0 && check.text),
    ...note("hint", check.hint?.card && say("look-at", { card: shown(check.hint.card) })),
    ...note("plan", text),
  ]);
  enable("practice-hint", !isDone());
  enable("practice-show", moves.length && !isDone());
  table.show(check.board, { goal: task.card, hinted: [check.hint?.card], ...hand.marks });
}

export function draw() {
  $("practice-show").textContent = say(state.task ? "undo" : "show-dead-end");
  if (state.task) return drawTask(state.task);
  const { puzzle, showing } = state,
    { position, tried, hinted } = puzzle ?? {};
  $("practice-name").textContent = puzzle
    ? `${rulesName(position?.rules)} · ${say("own-left", { count: puzzle.ownLeft })}`
    : "";
  fill("practice-notes", [...messages(), ...(puzzle ? notes(puzzle) : [])]);
  enable("practice-hint", puzzle && !isSolved(puzzle));
  enable("practice-show", tried?.deadEnd);
  const warned = tried?.deadEnd?.stuckCards?.slice(0, 1);
  if (showing) table.show(showing.board, { played: showing.move, warned });
  else if (position?.board && tried?.move && isSolved(puzzle))
    table.show(after(position.board, tried.move), { hinted: [tried.move.card] });
  else table.show(position?.board, { hinted: [hinted], warned, played: tried?.move, ...hand.marks });
}

/** @param {string} key */
export function press(key) {
  if (key === "?") enqueue(hint);
  else if (key === "u" && state.task) enqueue(undoStep);
  else if (key === "n") next();
  else return hand.press(key);
  return true;
}

onClick("practice-hint", () => enqueue(hint));
onClick("practice-show", showDeadEnd);
onClick("practice-next", () => next());
