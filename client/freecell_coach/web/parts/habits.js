// A habit, with the way to its lesson and its drill.

import { habitNote } from "../coach/notes.js";
import { element, link } from "../dom.js";
import { addressOf } from "../router.js";
import { say } from "../words.js";

export const drillOf = (kind = "") =>
  addressOf("practice", "drill", "any", kind.replace("WARNING_KIND_", "").toLowerCase());

/** @param {Api.Habit} habit */
export const cures = ({ kind, lesson = "" }) =>
  element(
    "div",
    "actions",
    link(say("its-lesson"), addressOf("lesson", lesson, 1)),
    ...(kind ? [link(say("its-drill"), drillOf(kind))] : []),
  );

/** @param {Api.Habit} habit */
export const habitNotes = (habit) => [...habitNote(habit), cures(habit)];
