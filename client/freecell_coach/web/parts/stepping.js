// A plan on the board and in the notes.
import { button, element } from "../dom.js";
import { state, update } from "../store.js";
import { HOME } from "../table/boards.js";
import { stepBy } from "../table/showing.js";
import { say } from "../words.js";
import { moveWords, note, percent, quiet } from "./notes.js";

/** The goal's card, or its column. @param {Api.Plan | undefined} plan @returns {import("../table/table.js").Marks} */
export function goalMarks(plan) {
  const emptied = plan?.kind === "PLAN_KIND_EMPTY_COLUMN";
  return { goal: plan?.card, goalPlace: emptied ? { zone: "ZONE_COLUMN", index: plan.column } : undefined };
}

/** Also the cards that it moves or builds on. @param {Api.Plan | undefined} plan */
export function planMarks(plan) {
  const steps = (plan?.moves ?? []).filter(({ target }) => target?.zone !== HOME);
  return { ...goalMarks(plan), planned: steps.flatMap(({ card, onto }) => [card, onto]) };
}

/** @param {Api.Plan} plan */
export const planNotes = ({ text, chance, whyNot }) => [
  ...note("plan", text),
  ...quiet(chance !== undefined && say("plan-chance", { percent: percent(chance) })),
  ...note("warning", whyNot),
];

/** The buttons while a plan is stepped through, and nothing otherwise. */
export function stepNotes() {
  const { steps, move } = state.showing ?? {};
  if (!steps) return [];
  const actions = [
    button(say("step-back"), () => stepBy(-1), "repeats"),
    button(say("step-on"), () => stepBy(1), "primary repeats"),
    button(say("step-done"), () => update({ showing: null })),
  ];
  const where = { number: steps.at + 1, moves: steps.line.length, move: moveWords(move) };
  return [element("div", "actions", ...actions), ...quiet(move ? say("step-of", where) : say("step-end"))];
}

/** True if the key meant something. @param {string} key */
export function pressWhileStepping(key) {
  if (key === "Escape" && state.showing?.steps) update({ showing: null });
  return (key === "ArrowLeft" && stepBy(-1)) || (key === "ArrowRight" && stepBy(1));
}
