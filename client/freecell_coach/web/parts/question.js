// The one question of a first visit.
import { button, element } from "../dom.js";
import { attempt } from "../net/api.js";
import { correct } from "../net/player.js";
import { say } from "../words.js";
import { note } from "./notes.js";

/** @type {[string, number][]} */
const ANSWERS = [
  ["answer-new", 0.25],
  ["answer-sometimes", 0.6],
  ["answer-always", 0.93],
];

/** @param {() => unknown} onAnswer */
export function firstQuestion(onAnswer) {
  const answers = ANSWERS.map(([key, winRate]) =>
    button(say(key), () => attempt(() => correct(winRate).then(onAnswer))),
  );
  return [...note("plan", say("first-question")), element("div", "actions", ...answers)];
}
