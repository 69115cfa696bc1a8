// A puzzle in planning. A move after which the task cannot be done is taken back.
import { visiting } from "../router.js";
import { noteProgress } from "../storage/place.js";
import { state, update } from "../store.js";
import { setAsideRest } from "../table/inputs.js";
import { call } from "./api.js";

/** @param {string} seed @param {Api.Move[]} moves @param {AbortSignal} signal */
export async function setTask(seed, moves, signal) {
  const { position = {}, task = {}, text = "" } = await call("NewPuzzle", { seed, kind: "PUZZLE_KIND_PLAN" }, signal);
  update({ task: { position, task, text, moves, check: await call("CheckTask", { position, task, moves }, signal) } });
}

export const isDone = () => state.task?.check.state === "TASK_STATE_DONE";

/** @param {(moves: Api.Move[]) => Api.Move[]} change */
async function check(change, hint = false) {
  const puzzle = state.task;
  if (!puzzle || isDone()) return;
  const { position, task } = puzzle,
    moves = change(puzzle.moves);
  const checked = await call("CheckTask", { position, task, moves, hint }, visiting()),
    failed = checked.state === "TASK_STATE_FAILED";
  update({
    task: failed ? { ...puzzle, failure: checked.text } : { ...puzzle, moves, check: checked, failure: "" },
    error: "",
    notice: "",
  });
  if (failed) setAsideRest();
  else noteProgress(isDone() ? undefined : { moves, helped: false });
}

/** @param {Api.Move} move */
export const tryStep = (move) => check((moves) => [...moves, move]);
export const undoStep = () => check((moves) => moves.slice(0, -1));
export const hintStep = () => check((moves) => moves, true);
