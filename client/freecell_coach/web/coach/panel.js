// What the coach says and marks in a game in progress.
import { HOME, shown } from "../table/boards.js";
import { say } from "../words.js";
import { causes, lineNotes, note, percent, quiet, warningNotes } from "./notes.js";
import { CARD, IDEA, MOVE, REASONS } from "./session.js";

/** @import { Moment } from "./session.js" */

/** What the hint button says, for each amount that is shown. */
export const HINT_LABELS = ["hint", "which-card", "where-to", "why"];

/** The goal's card, or its column. @param {Api.Plan | undefined} plan @returns {import("../table/table.js").Marks} */
export function goalMarks(plan) {
  const emptied = !plan?.card && plan?.column !== undefined;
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

/** @param {HTMLElement} light @param {HTMLElement} odds @param {{ verdict?: Api.Verdict, chance?: unknown, won?: boolean }} [outlook] */
export function showOutlook(light, odds, outlook) {
  const { verdict = "VERDICT_UNKNOWN", chance, won } = outlook ?? {};
  Object.assign(light, { hidden: !outlook, textContent: say(won ? "won" : verdict) }).dataset.verdict = verdict;
  odds.textContent =
    chance && !won && verdict !== "VERDICT_UNWINNABLE" ? say("chance", { percent: percent(chance) }) : "";
}

/** @param {Moment} moment */
export function hintNotes({ advice = {}, hintsShown }) {
  const top = advice.hints?.[0] ?? {},
    { plan = {}, planNote } = advice;
  if (hintsShown === IDEA && plan.goal)
    return [...quiet(planNote), ...note("plan", plan.goal), ...note("warning", plan.whyNot)];
  if (hintsShown <= CARD) return note("hint", say("look-at", { card: shown(top.card ?? "") }));
  if (hintsShown === MOVE) return note("hint", top.action);
  const more = top.reasons?.slice(1).map(({ text }) => text),
    { step = 0, steps = 0 } = plan;
  const { warnings = [] } = advice,
    losing = warnings.filter(({ kind }) => kind === "WARNING_KIND_LOSING_MOVE").slice(0, 1);
  return [
    ...warningNotes(losing),
    ...note("hint", top.text),
    ...note("", more?.join(" ")),
    ...quiet(steps > 1 && say("plan-step", { step, steps })),
    ...planNotes(plan),
    ...warningNotes(warnings.filter((each) => !losing.includes(each))),
    ...lineNotes(top),
  ];
}

/** Of the last move, and of the position that it led to. @param {Moment} moment */
export function feedbackNotes({ feedback: { verdict, text, review, planNote, warnings = [], deadEnd, tip }, advice }) {
  const lost = verdict === "VERDICT_UNWINNABLE",
    graded = review && review.remark !== "REMARK_NONE",
    isFault = review?.remark === "REMARK_FAULT";
  return [
    ...note("warning", isFault && review.text),
    ...warningNotes(causes(warnings)),
    ...note("good", graded && !isFault && review.text),
    ...quiet(planNote),
    ...note(lost ? "error" : "good", lost ? text : (advice?.text ?? (!graded && text))),
    ...note("warning", deadEnd?.text),
    ...note("hint", tip),
  ];
}

/** @param {Moment} moment */
export const cutShortNote = ({ advice, feedback }) =>
  quiet((advice?.stats ?? feedback.stats)?.cutShort && say("cut-short"));

/** @param {Moment} moment @returns {import("../table/table.js").Marks} */
export function marksFor({ feedback, advice = {}, hintsShown: level }) {
  const top = advice.hints?.[0],
    { warnings = [] } = level < REASONS ? feedback : advice;
  return {
    ...(level === REASONS ? planMarks(advice.plan) : level ? goalMarks(advice.plan) : {}),
    hinted: [level >= CARD ? top?.card : undefined],
    warned: feedback.deadEnd?.stuckCards?.slice(0, 1) ?? warnings.flatMap(({ cards = [] }) => cards),
    better: level >= MOVE ? top?.move : undefined,
  };
}
