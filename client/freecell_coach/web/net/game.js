// The game in progress. Every turn sends the game so far, so a lost connection or another replica changes nothing.

import { $, ask } from "../dom.js";
import { rename, visiting } from "../router.js";
import { annotate, playOn } from "../storage/library.js";
import { state, update } from "../store.js";
import { setAsideRest } from "../table/inputs.js";
import { say } from "../words.js";
import { call } from "./api.js";

/** @import { Entry } from "../storage/library.js" */

/** How many times a hint has been asked for when each part of it is shown. */
export const IDEA = 1,
  CARD = 2,
  MOVE = 3,
  REASONS = 4;
// With patience, a move is not answered before it is known whether it loses.
export const BUDGET = { time: "0.1s", patience: "4s" };

/** @type {Api.Move[]} */
let knownLine = [];
let shownAt = 0;

/** @param {Pick<Entry, "game" | "reminders">} entry @param {{ step?: Api.Step, hint?: Api.HintRequest }} action */
async function turn({ game, reminders }, action) {
  const session = {
    game,
    reminders,
    knownLine,
    aim: state.settings.aim,
    language: state.settings.language,
    budget: BUDGET,
  };
  return (await call("CoachTurn", { session, ...action }, visiting())).feedback ?? {};
}

/** @param {Api.Feedback} feedback */
const resultOf = ({ won, verdict }) => (won ? "won" : verdict);

/** @param {Entry} entry @param {Api.Feedback} feedback */
function arrive(entry, feedback) {
  shownAt = performance.now();
  update({ play: { entry, feedback, hintsShown: 0 }, held: null, showing: null, error: "", notice: "" });
}

/** The last move is played again, so that its grade is shown after a reload too. @param {Entry} entry */
export async function resume(entry) {
  const steps = entry.game.steps ?? [];
  const feedback = await (steps.at(-1)?.move
    ? turn({ game: { ...entry.game, steps: steps.slice(0, -1) } }, { step: steps.at(-1) })
    : turn(entry, {}));
  arrive(entry, feedback);
  if (entry.result !== resultOf(feedback)) await annotate(entry.id, () => ({ result: resultOf(feedback) }));
}

/** @param {Api.Feedback} feedback */
async function confirmed({ review, warnings = [], deadEnd }) {
  if (!state.settings.confirm || review?.grade !== "GRADE_BLUNDER") return true;
  $("sure-text").textContent = [...warnings.slice(0, 1), deadEnd]
    .map((each) => each?.text)
    .join(" ")
    .trim();
  return (await ask("sure-dialog")) === "yes";
}

/** @param {Api.Step} step */
export async function takeStep(step) {
  if (!state.play) return;
  const { entry } = state.play,
    signal = visiting(),
    thinkTime = `${((performance.now() - shownAt) / 1000).toFixed(1)}s`;
  const feedback = await turn(entry, { step: { ...step, thinkTime } }),
    taken = feedback.step;
  if (!taken || !(await confirmed(feedback)) || signal.aborted) {
    update({ error: feedback.refusal ?? "", notice: "" });
    return setAsideRest();
  }
  const { undone = [], game } = entry,
    redone = taken.move?.notation === undone.at(-1)?.notation;
  const kept = await playOn(entry, {
    game: { ...game, steps: [...(game.steps ?? []), taken] },
    undone: feedback.undone ? [...undone, ...feedback.undone] : redone ? undone.slice(0, -1) : [],
    reminders: feedback.reminders,
    result: resultOf(feedback),
  });
  if (signal.aborted) return;
  arrive(kept, feedback);
  if (kept.id !== entry.id) {
    rename("play", kept.id);
    update({ address: ["play", kept.id], notice: say("parted") });
  }
}

export const canUndo = () => Boolean(state.play?.feedback.movesPlayed);
export const canRedo = () => Boolean(state.play?.entry.undone?.length);
export const canHint = () =>
  Boolean(state.play && !state.play.feedback.won && state.play.feedback.verdict !== "VERDICT_UNWINNABLE");

export const undo = () => canUndo() && takeStep({ undo: 1 });
export const redo = () => canRedo() && takeStep({ move: state.play?.entry.undone?.at(-1) });

/** Each hint on one position gives away a little more, and the last plays the move. */
export async function hint() {
  if (!state.play || !canHint()) return;
  const { entry, feedback, advice: last, hintsShown } = state.play;
  if (hintsShown === REASONS) return takeStep({ move: last?.hints?.[0].move });
  // The whole hint is fetched once, so that every level tells of the same move.
  const {
    advice = {},
    verdict,
    text,
    takeBack,
    deadEnd,
  } = hintsShown ? { ...feedback, advice: last } : await turn(entry, { hint: { maxHints: 1 } });
  knownLine = advice.hints?.[0]?.line ?? knownLine;
  const shown = hintsShown + Number(advice.verdict === "VERDICT_WINNABLE");
  update({
    play: { entry, feedback: { ...feedback, verdict, text, takeBack, deadEnd }, advice, hintsShown: shown },
    error: "",
    notice: "",
    showing: null,
  });
}
