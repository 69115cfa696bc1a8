// An exercise of a lesson or of practice. The server sets and judges it, and the tab keeps it over a reload.
import { visiting } from "../router.js";
import { put } from "../storage/library.js";
import { notePlace, place } from "../storage/place.js";
import { state, update } from "../store.js";
import { setAsideRest } from "../table/inputs.js";
import { call } from "./api.js";
import { mergePlayer } from "./player.js";

/** @typedef {Api.Calls["DoExercise"][0]} Request */

/** @param {Api.Exercise | undefined} exercise */
export const isOwn = (exercise) => Boolean(exercise?.kind?.startsWith("EXERCISE_KIND_OWN"));

/** @param {Request} request @param {AbortSignal} signal @param {import("../storage/place.js").Source} [source] */
async function send(request, signal, source) {
  const { practice, player, address } = state,
    reply = await call("DoExercise", { ...request, practice, player }, signal),
    { exercise = {} } = reply;
  notePlace({ [address[0]]: { address, exercise, source } });
  if (reply.practice !== undefined) await mergePlayer({ practice: [reply.practice] });
  if (request.play && exercise.done && !exercise.missed && isOwn(exercise))
    await put({ solved: [exercise.start ?? {}] });
  const plan = request.hint ? (state.exercise?.plan ?? []) : [];
  if (!signal.aborted) update({ exercise: { ...reply, source, plan }, error: "", notice: "", showing: null });
  return reply;
}

/** What this screen was last left at. */
export const lastLeft = () => (state.address[0] === "lesson" ? place.lesson : place.practice);

/** Goes on with the exercise at this address, or else sets a new one. @param {Request} fresh @param {AbortSignal} signal */
export async function open(fresh, signal) {
  const left = lastLeft();
  if (left && `${left.address}` === `${state.address}`) await send({ exercise: left.exercise }, signal, left.source);
  else await send(fresh, signal);
}

/** @param {Request} action */
export async function act(action) {
  const { exercise, source } = state.exercise ?? {};
  if (!exercise || exercise.done) return;
  const { tone } = await send({ exercise, ...action }, visiting(), source);
  if (tone === "TONE_WRONG") setAsideRest();
}

/** The meanings of the coach's words, and how far the course has come. @param {AbortSignal} signal */
export async function loadCourse(signal) {
  update({ course: await call("ListLessons", { practice: state.practice }, signal) });
}
