// Plays a line on the board, a move at a time, by itself or at the player's pace.

import { state, update } from "../store.js";
import { after } from "./boards.js";

const PAUSE = 900; // milliseconds
const LONGEST_SHOWN = 12;

/** Anything that sets `showing` to null ends it. @param {Api.Board} start @param {Api.Move[]} line */
export async function showLine(start, line) {
  let board = start;
  for (const move of [...line.slice(0, LONGEST_SHOWN), undefined]) {
    const showing = { board, move };
    update({ showing, held: null });
    await new Promise((resolve) => setTimeout(resolve, move ? PAUSE : 3 * PAUSE));
    if (state.showing !== showing) return;
    board = move ? after(board, move) : board;
  }
  update({ showing: null });
}

/** Shows the board after `at` moves, with an arrow for the next. @param {Api.Board} start @param {Api.Move[]} line */
export function stepThrough(start, line, at = 0) {
  const steps = { start, line, at: Math.min(Math.max(at, 0), line.length) };
  const board = line.slice(0, steps.at).reduce((before, move) => after(before, move), start);
  update({ showing: { board, move: line[steps.at], steps }, held: null });
}

/** False unless a line is being stepped through. @param {number} moves */
export function stepBy(moves) {
  const steps = state.showing?.steps;
  if (steps) stepThrough(steps.start, steps.line, steps.at + moves);
  return Boolean(steps);
}
