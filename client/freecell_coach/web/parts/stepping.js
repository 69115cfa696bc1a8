// Stepping through a plan.

import { moveWords, quiet } from "../coach/notes.js";
import { button, element } from "../dom.js";
import { state, update } from "../store.js";
import { stepBy } from "../table/showing.js";
import { say } from "../words.js";

/** The buttons while a plan is stepped through, and nothing otherwise. */
export function stepNotes() {
  const { steps, move } = state.showing ?? {};
  if (!steps) return [];
  const actions = [
    button(say("step-back"), () => stepBy(-1), "repeats"),
    button(say("step-on"), () => stepBy(1), "primary repeats"),
    button(say("step-done"), () => update({ showing: null })),
  ];
  return [
    element("div", "actions", ...actions),
    ...quiet(move ? say("step-of", { move: moveWords(move) }) : say("step-end")),
  ];
}

/** True if the key meant something. @param {string} key */
export function pressWhileStepping(key) {
  if (key === "Escape" && state.showing?.steps) update({ showing: null });
  return (key === "ArrowLeft" && stepBy(-1)) || (key === "ArrowRight" && stepBy(1));
}
