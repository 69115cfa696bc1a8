// The one question of a first visit.

import { note } from "../coach/notes.js";
import { button, element, link } from "../dom.js";
import { attempt } from "../net/api.js";
import { answer } from "../net/player.js";
import { addressOf } from "../router.js";
import { state } from "../store.js";
import { say } from "../words.js";

/** @type {[string, number][]} */
const ANSWERS = [
  ["answer-new", 0.25],
  ["answer-sometimes", 0.6],
  ["answer-always", 0.93],
];

/** @param {() => unknown} onAnswer */
export function firstQuestion(onAnswer) {
  const answers = ANSWERS.map(([key, winRate]) =>
    button(say(key), () => attempt(() => answer(winRate).then(onAnswer))),
  );
  return [...goalNotes(), ...note("plan", say("first-question")), element("div", "actions", ...answers)];
}

/** For someone who has played no lesson and may not know the game. */
export function goalNotes() {
  if (state.practice.length || Number(state.player.winRate ?? 0) > ANSWERS[0][1]) return [];
  const goal = note("good", `${say("goal")} `);
  goal[0].append(link(say("how-to-play"), addressOf("lesson"), ""));
  return goal;
}
