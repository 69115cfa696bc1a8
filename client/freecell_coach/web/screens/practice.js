// Puzzles: those that were missed and are due, the player's own bad moves, and new ones at their level.

import { quiet } from "../coach/notes.js";
import { $, onClick } from "../dom.js";
import { asKept, ownGames } from "../net/analysis.js";
import { call } from "../net/api.js";
import { isOwn, lastLeft, open } from "../net/exercise.js";
import { ExerciseView } from "../parts/exercise.js";
import { rulesName } from "../parts/names.js";
import { go, redirect } from "../router.js";
import { solved } from "../storage/library.js";
import { notePlace } from "../storage/place.js";
import { state, update } from "../store.js";
import { say } from "../words.js";

const view = new ExerciseView("practice");
const MOST_GAMES = 250; // of the latest, so that their positions fit in one request
/** @type {Api.Sitting | undefined} */
let sitting;

const newSeed = () => `${crypto.getRandomValues(new Uint32Array(1))[0]}`;

/** Unless a puzzle has been begun, one that is due or is the player's own comes before it. @param {AbortSignal} signal */
async function goOn(signal) {
  const left = lastLeft(),
    begun = left && !left.exercise.done && (left.exercise.missed || left.exercise.moves || left.source);
  if (begun) return redirect(...left.address);
  const { games } = await ownGames(MOST_GAMES, signal),
    library = games.map(asKept);
  const request = { library, solved: (await solved()).slice(-4 * MOST_GAMES), sitting, practice: state.practice };
  const { exercise, gameIndex, fresh = {}, sitting: after } = await call("ChoosePuzzle", request, signal);
  if (exercise) {
    const source = gameIndex === undefined ? {} : { game: games[gameIndex] };
    const address = ["practice", "own", newSeed()];
    sitting = after;
    notePlace({ practice: { address, exercise, source } });
    return redirect(...address);
  }
  if (left && !left.exercise.done) return redirect(...left.address);
  sitting = after;
  const { kind, seed = "0", habit = "UNSPECIFIED" } = fresh;
  if (kind === "PUZZLE_KIND_PLAN") return redirect("practice", "plan", seed);
  redirect("practice", "new", seed, habit.replace("WARNING_KIND_", "").toLowerCase());
}

/**
 * The address is "new", a seed and a habit; "drill", the same, to keep to that habit; "plan" and a seed; or "own" for
 * one that only this tab knows.
 * @param {AbortSignal} signal @param {string} [source] @param {string} [seed] @param {string} [habit]
 */
export async function enter(signal, source = "", seed = "0", habit = "unspecified") {
  update({ exercise: null });
  if (source === "drill" && seed === "any") return redirect("practice", source, newSeed(), habit);
  if (!["new", "drill", "plan"].includes(source) && `${lastLeft()?.address}` !== `${state.address}`)
    return goOn(signal);
  const kind = source === "plan" ? "PUZZLE_KIND_PLAN" : "PUZZLE_KIND_MOVE",
    about = /** @type {Api.WarningKind} */ (`WARNING_KIND_${habit.toUpperCase()}`);
  await open({ puzzle: { seed, kind, habit: about } }, signal);
}

function next() {
  const [, source, , habit] = state.address;
  notePlace({ practice: undefined });
  source === "drill" ? go("practice", source, newSeed(), habit) : go("practice");
}

export function draw() {
  const { exercise, rating = 0 } = state.exercise ?? {};
  $("practice-name").textContent = exercise
    ? `${rulesName(exercise.start?.rules)} · ${say("puzzle-rating", { rating: Math.round(Number(rating)) })}`
    : "";
  view.draw([], quiet(exercise?.missed && say(isOwn(exercise) ? "comes-back" : "comes-again")));
}

/** @param {string} key */
export function press(key) {
  if (key === "n") next();
  return key === "n" || view.press(key);
}

onClick("practice-next", next);
