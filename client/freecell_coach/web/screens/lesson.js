// One lesson of the course: a few sentences, and then boards to play.

import { note, quiet } from "../coach/notes.js";
import { $, button, element, link, onClick } from "../dom.js";
import { attempt } from "../net/api.js";
import { beginEasyDeal } from "../net/dealing.js";
import { loadCourse, open } from "../net/exercise.js";
import { ExerciseView } from "../parts/exercise.js";
import { addressOf, go, goToGame, redirect } from "../router.js";
import { notePlace } from "../storage/place.js";
import { state, update } from "../store.js";
import { say } from "../words.js";

const view = new ExerciseView("lesson");

const lessons = () => (state.course?.parts ?? []).flatMap((part) => part.lessons ?? []);

/** Without a name, it is where the player left off. @param {AbortSignal} signal @param {string} [name] @param {string} [board] from 1 */
export async function enter(signal, name, board = "1") {
  update({ exercise: null });
  await loadCourse(signal);
  const { lesson, index = 0 } = state.course?.next ?? {};
  if (!name) return lesson ? redirect("lesson", lesson, index + 1) : redirect("learn");
  await open({ lesson: { lesson: name, index: Math.max(0, Number.parseInt(board, 10) - 1) || 0 } }, signal);
}

function here() {
  const all = lessons(),
    at = all.findIndex(({ name }) => name === state.address[1]);
  const { index = 0 } = state.exercise?.exercise?.lesson ?? {},
    { boards = 1 } = all[at] ?? {};
  return { lesson: all[at], following: all[at + 1], number: at + 1, index, boards, isLast: index + 1 >= boards };
}

function next() {
  const { following, index, isLast } = here();
  notePlace({ lesson: undefined });
  if (!isLast && state.exercise?.exercise?.done) go("lesson", state.address[1], index + 2);
  else if (following?.name) go("lesson", following.name, 1);
  else go("learn");
}

const playEasyDeal = () => goToGame(beginEasyDeal());

export function draw() {
  const { lesson, following, number, index, boards, isLast } = here(),
    { exercise } = state.exercise ?? {};
  const count = boards > 1 && index < boards ? ` · ${say("board-of", { number: index + 1, boards })}` : "";
  $("lesson-name").textContent = lesson ? `${number}. ${lesson.title}${count}` : "";
  $("lesson-next").textContent = say(
    !exercise?.done ? "skip-lesson" : !isLast ? "next-board" : following ? "next-lesson" : "all-lessons",
  );
  $("lesson-next").classList.toggle("primary", Boolean(exercise?.done));
  const told = index === 0 ? (lesson?.paragraphs ?? []) : [];
  const more = [
    link(say("another-board"), addressOf("lesson", lesson?.name ?? "", index + 2)),
    ...(lesson?.thenPlay ? [button(say("play-easy"), () => attempt(playEasyDeal), "primary")] : []),
  ];
  view.draw(
    [
      ...told.flatMap((text) => note("told", text)),
      ...quiet(lesson?.name === "home" && told.length > 0 && say("how-to-tap")),
    ],
    isLast ? [...note("", lesson?.thenPlay && say("then-play")), element("div", "actions", ...more)] : [],
  );
}

/** @param {string} key */
export function press(key) {
  if (key === "n") next();
  return key === "n" || view.press(key);
}

onClick("lesson-next", next);
