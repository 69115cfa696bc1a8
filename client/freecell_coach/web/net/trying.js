// "What if?": moves are tried on the board and the coach says where they lead, while the game stays as it is.
import { BUDGET, counting } from "../coach/session.js";
import { visiting } from "../router.js";
import { state, update } from "../store.js";
import { call } from "./api.js";
import { playAll, sessionFor } from "./game.js";

/** @import { Trial } from "../store.js" */

/** @param {Trial | undefined} trial */
function show(trial) {
  if (state.play) update({ play: { ...state.play, trial }, held: null, showing: null, error: "", notice: "" });
}

/** @param {Trial} trial */
async function ask({ moves, rival }) {
  if (!state.play || !moves.length) return show({ moves, rival });
  const { entry, feedback } = state.play,
    position = { rules: feedback.rules, board: feedback.board, autoplay: entry.game.autoplay };
  const request = {
    position,
    moves,
    otherMoves: rival,
    aim: state.settings.aim,
    counting,
    budget: BUDGET,
    player: state.player,
  };
  const session = sessionFor(entry.id),
    answer = await call("Compare", { ...request, continuation: session.continuation }, visiting());
  session.continuation = answer.continuation ?? session.continuation;
  show({ moves: answer.paths?.[0].moves ?? moves, rival, answer });
}

export const startOrStop = () => show(state.play?.trial || state.play?.feedback.won ? undefined : { moves: [] });

/** @param {Api.Move} move */
export const tryMove = (move) =>
  state.play?.trial && ask({ ...state.play.trial, moves: [...state.play.trial.moves, move] });

export const takeBack = () =>
  state.play?.trial && ask({ ...state.play.trial, moves: state.play.trial.moves.slice(0, -1) });

/** "Why this and not that?": the next try is compared with this one. */
export const tryAnother = () => show({ moves: [], rival: state.play?.trial?.moves });

export function playTried() {
  const moves = state.play?.trial?.moves ?? [];
  show(undefined);
  return playAll(moves);
}
