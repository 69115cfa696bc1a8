// Puzzles: the player's own blunders until each is solved at the first try, and new ones about the worst habit.

import { $, enable, fill, onClick } from "../dom.js";
import { catchUp, standing } from "../net/analysis.js";
import { call, Refusal } from "../net/api.js";
import { BUDGET } from "../net/game.js";
import { gameName, rulesName } from "../parts/names.js";
import { messages, note } from "../parts/notes.js";
import { go, redirect, visiting } from "../router.js";
import { annotate, find } from "../storage/library.js";
import { state, update } from "../store.js";
import { after, shown } from "../table/boards.js";
import { Hand } from "../table/hand.js";
import { enqueue, setAsideRest } from "../table/inputs.js";
import { showLine } from "../table/showing.js";
import { Table } from "../table/table.js";
import { say } from "../words.js";

/** @import { Puzzle } from "../store.js" */

const table = new Table($("practice-table"));
const hand = new Hand(table, () => state.puzzle?.legalMoves ?? [], answer);
/** Own blunders that were shown since the page was loaded. One that was missed comes back after the others. */
const seen = new Set();

/** @param {Puzzle | null} puzzle */
const isSolved = (puzzle) => puzzle?.tried?.verdictAfter === "VERDICT_WINNABLE";

function unsolved() {
  return state.entries.flatMap(({ id, findings, solved = [] }) =>
    (findings?.blunders ?? []).flatMap((position, at) =>
      solved.includes(JSON.stringify(position)) ? [] : [[id, `${at}`]],
    ),
  );
}

/** @param {AbortSignal} signal */
async function nextAddress(signal) {
  await catchUp(signal);
  const own = unsolved().find((address) => !seen.has(`${address}`));
  if (own) return own;
  seen.clear();
  const worst = (await standing(signal)).habits?.[0].habit?.kind ?? "WARNING_KIND_UNSPECIFIED";
  return ["new", `${Math.floor(Math.random() * 2 ** 32)}`, worst.replace("WARNING_KIND_", "").toLowerCase()];
}

/**
 * The address is a game and the number of its blunder, or "new", a seed and a habit.
 * @param {AbortSignal} signal @param {string} [source] @param {string} [number] @param {string} [habit]
 */
export async function enter(signal, source, number = "0", habit = "unspecified") {
  update({ puzzle: null });
  if (!source) return redirect("practice", ...(await nextAddress(signal)));
  const kind = /** @type {Api.WarningKind} */ (`WARNING_KIND_${habit.toUpperCase()}`),
    entry = find(source);
  /** @type {Api.Calls["NewPuzzle"][1]} */
  const given =
    source === "new"
      ? await call("NewPuzzle", { seed: number, habit: kind }, signal)
      : { position: entry?.findings?.blunders[Number(number)] };
  const { position } = given;
  if (!position) throw new Refusal(say("no-such-game"));
  seen.add(`${[source, number]}`);
  const { legalMoves = [] } = await call("Evaluate", { position }, signal);
  update({
    puzzle: { position, legalMoves, entry, task: given.text, habit: given.habit, trap: given.trap, helped: false },
  });
}

/** @param {Api.Move} move */
async function answer(move) {
  const { puzzle } = state;
  if (!puzzle || isSolved(puzzle)) return;
  setAsideRest();
  const { position, entry } = puzzle;
  const { review: tried = {} } = await call(
    "ReviewMove",
    { position, move, budget: BUDGET, aim: "AIM_SAFEST" },
    visiting(),
  );
  update({
    puzzle: { ...puzzle, tried, helped: puzzle.helped || tried.verdictAfter === "VERDICT_UNWINNABLE" },
    error: "",
  });
  if (entry && isSolved(state.puzzle) && !puzzle.helped) {
    await annotate(entry.id, ({ solved = [] }) => ({ solved: [...solved, JSON.stringify(position)] }));
  }
}

async function hint() {
  const { puzzle } = state;
  if (!puzzle || isSolved(puzzle)) return;
  const request = { position: puzzle.position, level: /** @type {const} */ ("HINT_LEVEL_CARD"), budget: BUDGET };
  const hinted = (await call("GetHints", request, visiting())).advice?.hints?.[0].card;
  update({ puzzle: { ...puzzle, hinted, tried: undefined, helped: true }, showing: null });
}

function showDeadEnd() {
  const { position, tried } = state.puzzle ?? {};
  if (position?.board && tried?.move && tried.deadEnd)
    showLine(position.board, [tried.move, ...(tried.deadEnd.line ?? [])]);
}

/** @param {Puzzle} puzzle */
function notes(puzzle) {
  const { task, entry, tried, habit, trap, hinted, helped } = puzzle;
  if (isSolved(puzzle)) {
    const lesson =
      habit && say("trap", { move: trap?.notation ?? "", habit: habit.name ?? "", practice: habit.practice ?? "" });
    return [...note("good", say("right")), ...note("hint", lesson), ...note("", entry && helped && say("comes-back"))];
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

export function draw() {
  const { puzzle, showing } = state,
    { position, tried, hinted } = puzzle ?? {};
  $("practice-name").textContent = puzzle
    ? `${rulesName(position?.rules)} · ${say("own-left", { count: unsolved().length })}`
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
  else if (key === "n") go("practice");
  else return hand.press(key);
  return true;
}

onClick("practice-hint", () => enqueue(hint));
onClick("practice-show", showDeadEnd);
onClick("practice-next", () => go("practice"));
