// The game in progress. Every turn sends the game so far, so a lost connection or another replica changes nothing.

import { $, ask } from "../dom.js";
import { rename, visiting } from "../router.js";
import { sameGame } from "../storage/identity.js";
import { annotate, askToPersist, find, playOn } from "../storage/library.js";
import { notePlace } from "../storage/place.js";
import { state, update } from "../store.js";
import { movesOf } from "../table/boards.js";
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
export const BUDGET = { patience: "4s" };
/** It changes nothing in a game without autoplay. @type {Api.Counting} */
export const counting = "COUNTING_PLAYER_MOVES";

/** What keeps the coach to its plan, and the game that it is for. */
let carried = { id: "", continuation: "" };
let shownAt = 0;
/** A step that the coach has not answered, to be taken when its game is shown again. @type {{ game: Api.Game, step: Api.Step } | undefined} */
let unanswered;

/** @param {string} id */
export const continuationFor = (id) => (carried.id === id ? carried.continuation : "");

/** @param {string} id @param {string} continuation */
export function carry(id, continuation) {
  carried = { id, continuation };
}

/** @param {Pick<Entry, "id" | "game" | "reminders">} entry @param {{ step?: Api.Step, hint?: Api.HintRequest }} action */
async function turn({ id, game, reminders }, action) {
  const session = {
    game,
    reminders,
    continuation: continuationFor(id),
    aim: state.settings.aim,
    counting,
    language: state.settings.language,
    budget: BUDGET,
  };
  const { feedback = {} } = await call("CoachTurn", { session, ...action }, visiting());
  carry(id, feedback.continuation ?? "");
  return feedback;
}

/** @param {Api.Feedback} feedback */
export const resultOf = ({ won, verdict }) => (won ? "won" : verdict);

/** @param {Entry} entry @param {Api.Feedback} feedback */
function arrive(entry, feedback, following = false) {
  shownAt = performance.now();
  update({ play: { entry, feedback, hintsShown: 0, following }, held: null, showing: null, error: "" });
}

/** The last move is played again, so that its grade is shown after a reload too. @param {Entry} entry */
export async function resume(entry) {
  const steps = entry.game.steps ?? [];
  const feedback = await (steps.at(-1)?.move
    ? turn({ id: entry.id, game: { ...entry.game, steps: steps.slice(0, -1) } }, { step: steps.at(-1) })
    : turn(entry, {}));
  arrive(entry, feedback);
  if (entry.result !== resultOf(feedback)) await annotate(entry.id, () => ({ result: resultOf(feedback) }));
  if (unanswered && sameGame(unanswered.game, entry.game)) await takeStep(unanswered.step);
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
  const { entry, following } = state.play,
    signal = visiting(),
    thinkTime = `${((performance.now() - shownAt) / 1000).toFixed(1)}s`;
  unanswered = { game: entry.game, step };
  const feedback = await turn(entry, { step: { ...step, thinkTime } }),
    taken = feedback.step;
  unanswered = undefined;
  if (!taken || !(await confirmed(feedback)) || signal.aborted) {
    update({ error: feedback.refusal ?? "", notice: "" });
    return setAsideRest();
  }
  const { game } = entry,
    deleted = !find(entry.id);
  const kept = await playOn(entry, {
    game: { ...game, steps: [...(game.steps ?? []), taken] },
    reminders: feedback.reminders,
    result: resultOf(feedback),
  });
  if (signal.aborted) return;
  arrive(kept, feedback, following && !feedback.planNote);
  update({ notice: deleted ? say("brought-back") : "" });
  if (!game.steps) askToPersist();
  if (kept.id !== entry.id) {
    notePlace({ game: kept.id });
    rename("play", kept.id);
    update({ address: ["play", kept.id], notice: say("parted") });
  }
}

export const canUndo = () => Boolean(state.play?.feedback.movesPlayed);
const nextUndone = () => movesOf(state.play?.entry.game ?? {}).undone.at(-1);
export const canRedo = () => Boolean(nextUndone());
export const canHint = () =>
  Boolean(state.play && !state.play.feedback.won && state.play.feedback.verdict !== "VERDICT_UNWINNABLE");

export const undo = () => canUndo() && takeStep({ undo: 1 });
export const redo = () => canRedo() && takeStep({ move: nextUndone() });

/**
 * Each hint on one position gives away a little more, and the last plays the move.
 * A player who has seen a plan in full is shown its next step in full too.
 */
export async function hint() {
  if (!state.play || !canHint()) return;
  const { entry, feedback, advice: last, hintsShown, following } = state.play;
  if (hintsShown === REASONS) return takeStep({ move: last?.hints?.[0].move });
  // The whole hint is fetched once, so that every level tells of the same move.
  const {
    advice = {},
    verdict,
    text,
    takeBack,
    deadEnd,
  } = hintsShown ? { ...feedback, advice: last } : await turn(entry, { hint: { maxHints: 1 } });
  const midway = following && (advice.plan?.step ?? 0) > 1;
  const shown = midway ? REASONS : hintsShown + Number(advice.verdict === "VERDICT_WINNABLE");
  update({
    play: {
      entry,
      feedback: { ...feedback, verdict, text, takeBack, deadEnd },
      advice,
      hintsShown: shown,
      following: shown === REASONS,
    },
    error: "",
    notice: "",
    showing: null,
  });
}
