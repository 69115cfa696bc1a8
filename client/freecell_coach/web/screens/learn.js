// The course's lessons, and what the coach's words mean.

import { note } from "../coach/notes.js";
import { element, fill, link } from "../dom.js";
import { loadCourse } from "../net/exercise.js";
import { drillOf } from "../parts/habits.js";
import { messages } from "../parts/messages.js";
import { addressOf } from "../router.js";
import { state } from "../store.js";
import { say } from "../words.js";

export const enter = loadCourse;

/** @param {Api.CourseLesson} lesson */
function row({ name = "", title = "", boards, boardsDone }) {
  const passed = boardsDone === boards,
    mark = element("span", "passed", passed ? `✓ ${say("passed")}` : "");
  return element("li", "", link(title, addressOf("lesson", name, 1), ""), mark);
}

export function draw() {
  const { parts = [], terms = [], drills = [], next } = state.course ?? {},
    begun = parts.some(({ lessons = [] }) => lessons.some(({ boardsDone }) => boardsDone));
  const start = next
    ? [link(say(begun ? "go-on-learning" : "start-learning"), addressOf("lesson"), "button primary")]
    : [];
  fill("learn-lessons", [
    ...messages(),
    ...note("good", parts.length > 0 && say(next ? "course-about" : "course-over")),
    element("div", "actions", ...start, link(say("puzzles"), addressOf("practice"))),
    ...parts.flatMap(({ title = "", lessons = [] }) => [
      element("h2", "", title),
      element("ul", "lessons", ...lessons.map(row)),
    ]),
    element("h2", "", say("drills")),
    element("ul", "drills", ...drills.map(({ name = "", kind }) => element("li", "", link(name, drillOf(kind), "")))),
    element("h2", "", say("terms")),
    ...terms.map(({ title = "", meaning = "" }) => element("p", "", element("b", "", `${title}: `), meaning)),
  ]);
}
