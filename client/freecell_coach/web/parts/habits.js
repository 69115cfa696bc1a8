// A habit, with the way to its lesson and its drill.
import { element, link } from "../dom.js";
import { addressOf } from "../router.js";
import { say } from "../words.js";
import { note } from "./notes.js";

/** @param {Api.Habit} habit */
export const cures = ({ kind = "WARNING_KIND_UNSPECIFIED", lesson = "" }) =>
  element(
    "div",
    "actions",
    link(say("its-lesson"), addressOf("lesson", lesson, 1)),
    link(say("its-drill"), addressOf("practice", "drill", "any", kind.replace("WARNING_KIND_", "").toLowerCase())),
  );

/** @param {Api.Habit} habit */
export const habitNotes = (habit) => [...note("hint", `${habit.name}. ${habit.practice}`), cures(habit)];
