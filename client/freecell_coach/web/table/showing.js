// Plays a line on the board, a move at a time, and then goes back.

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
