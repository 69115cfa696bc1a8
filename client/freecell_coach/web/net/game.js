// The game in progress.

import { REASONS, Session } from "../coach/session.js";
import { $, ask } from "../dom.js";
import { rename, visiting } from "../router.js";
import { askToPersist, note, playOn } from "../storage/library.js";
import { stepCount } from "../storage/lines.js";
import { notePlace, place } from "../storage/place.js";
import { state, update } from "../store.js";
import { setAsideRest } from "../table/inputs.js";
import { say } from "../words.js";
import { analyse, forProgress, ownGames } from "./analysis.js";
import { attempt, call } from "./api.js";

/** @import { Entry } from "../storage/library.js" */

const LONGEST_STREAK = 1000;
let latest = { id: "", session: newSession() };
let shownAt = 0;
/** A step that the coach has not answered, to be taken when its game is shown again. @type {{ entry: Entry, step: Api.Step } | undefined} */
let unanswered;

export function newSession() {
  return new Session(call, () => ({ ...state.settings, player: state.player }));
}

/** @param {string} id of a game */
export function sessionFor(id) {
  if (latest.id !== id) latest = { id, session: newSession() };
  return latest.session;
}

/** @param {Entry} entry @param {{ step?: Api.Step }} action */
const turn = (entry, action) => sessionFor(entry.id).turn(entry, action, visiting());

/** @param {Api.Feedback} feedback */
export const resultOf = ({ won, verdict }) => (won ? "won" : verdict === "VERDICT_UNKNOWN" ? "" : (verdict ?? ""));

/** @param {Entry} entry @param {Api.Feedback} feedback */
function arrive(entry, feedback, sawPlan = false) {
  const celebrating = feedback.won && state.play?.entry.id === entry.id && !state.play.feedback.won;
  shownAt = performance.now();
  update({ play: { entry, feedback, hintsShown: 0, sawPlan, celebrating }, held: null, showing: null, error: "" });
  if (feedback.won && entry.game.steps) attempt(() => sumUp(entry));
}

/** @param {Entry} entry a game that is won */
async function sumUp(entry) {
  const { summary } = await analyse(entry, "AIM_SAFEST", visiting());
  if (state.play?.entry === entry) update({ play: { ...state.play, summary } });
  const { games, hasOlder } = await ownGames(LONGEST_STREAK, visiting());
  if (games.at(-1)?.id !== entry.id) return;
  const { standing } = await call("GetStanding", { library: games.map(forProgress), hasOlder }, visiting());
  if (state.play?.entry === entry) update({ play: { ...state.play, streak: standing?.streak } });
}

/** In seconds, on the position at hand. */
const thinking = () => (state.play?.feedback.won ? 0 : (performance.now() - shownAt) / 1000);

/** The player's time in the game at hand, in seconds. */
export function timeTaken() {
  const { steps = [] } = state.play?.entry.game ?? {},
    past = steps.reduce((sum, { thinkTime = "0" }) => sum + Number.parseFloat(thinkTime), 0);
  return past + (steps.length ? thinking() : 0);
}

/** Sends the last cards home. Nothing is left to grade, so they go in one call. */
export async function finish() {
  const { entry, feedback } = state.play ?? {};
  if (!entry || !feedback?.finishingMoves) return;
  const steps = [...(entry.game.steps ?? []), ...feedback.finishingMoves.map((move) => ({ move }))];
  await resume((await playOn(entry, { game: { ...entry.game, steps }, result: "won" })).entry);
}

/** The last move's grade is shown after a reload too. @param {Entry} entry */
export async function resume(entry) {
  const steps = entry.game.steps ?? [],
    reminders = steps.at(-1)?.move ? [] : entry.reminders; // which would silence what was said of that move
  const feedback = await sessionFor(entry.id).lastTurn({ game: entry.game, reminders }, visiting());
  arrive(entry, feedback);
  if (place.thinking?.at === `${entry.id} ${steps.length}`) shownAt -= 1000 * place.thinking.seconds;
  if (resultOf(feedback) && entry.result !== resultOf(feedback)) await note(entry, { result: resultOf(feedback) });
  if (unanswered?.entry.id === entry.id && stepCount(unanswered.entry.game) === steps.length)
    await takeStep(unanswered.step);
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
  const { entry, sawPlan, warned } = state.play,
    signal = visiting(),
    thinkTime = `${thinking().toFixed(1)}s`;
  unanswered = { entry, step };
  const session = sessionFor(entry.id),
    { continuation } = session;
  const feedback = await turn(entry, { step: { ...step, thinkTime, ...(warned && step.move && { hinted: true }) } }),
    taken = feedback.step;
  unanswered = undefined;
  const stands = taken && (await confirmed(feedback));
  if (!taken || signal.aborted) {
    update({ error: feedback.refusal ?? "", notice: "" });
    return setAsideRest();
  }
  if (!stands) {
    // The next move counts as helped, or the coach would take its player for one who never loses.
    session.continuation = continuation;
    update({ play: state.play && { ...state.play, warned: true } });
    return setAsideRest();
  }
  const { game } = entry;
  const { entry: kept, wasGone } = await playOn(entry, {
    game: { ...game, steps: [...(game.steps ?? []), taken] },
    reminders: feedback.reminders,
    result: resultOf(feedback),
  });
  if (signal.aborted) return;
  arrive(kept, feedback, sawPlan);
  update({ notice: wasGone ? say("brought-back") : "" });
  if (!game.steps) askToPersist();
  if (kept.id !== entry.id) {
    notePlace({ game: kept.id });
    rename("play", kept.id);
    update({ address: ["play", kept.id], notice: say("parted") });
  }
}

/** For moves that the coach has shown or judged. It stops at one that the player thinks better of. @param {Api.Move[]} moves */
export async function playAll(moves) {
  for (const move of moves.filter(({ automatic }) => !automatic)) {
    const before = state.play?.feedback.movesPlayed;
    await takeStep({ move, hinted: true });
    if (state.play?.feedback.movesPlayed === before) return;
  }
}

export const canUndo = () => Boolean(state.play?.feedback.movesPlayed);
export const canRedo = () => Boolean(state.play?.feedback.redo);
export const canHint = () =>
  Boolean(state.play && !state.play.feedback.won && state.play.feedback.verdict !== "VERDICT_UNWINNABLE");

export const undo = () => canUndo() && takeStep({ undo: 1 });
export const redo = () => canRedo() && takeStep({ move: state.play?.feedback.redo });

/** Once it has all been shown, the next press plays the move. */
export async function hint() {
  if (!state.play || !canHint()) return;
  const { entry, advice, hintsShown } = state.play;
  if (hintsShown === REASONS) return takeStep({ move: advice?.hints?.[0].move });
  const moment = await sessionFor(entry.id).nextHint(entry, state.play, visiting());
  update({ play: { ...state.play, ...moment }, error: "", notice: "", showing: null });
}

// So that a reload does not wind the clock back.
addEventListener("pagehide", () => {
  const { entry } = state.play ?? {};
  if (entry) notePlace({ thinking: { at: `${entry.id} ${stepCount(entry.game)}`, seconds: thinking() } });
});
