// The coach's words as paragraphs.
import { $, element, fill } from "../dom.js";
import { state } from "../store.js";
import { shown } from "../table/boards.js";
import { say } from "../words.js";
import { withTerms } from "./terms.js";

/** None for no text. @param {string} kind @param {string | false | undefined} text */
export const note = (kind, text) =>
  text ? [element("p", `note ${kind}`, ...(kind === "error" && text === state.error ? [text] : withTerms(text)))] : [];

/** @param {string | false | undefined} text */
export const quiet = (text) => (text ? [element("p", "quiet", text)] : []);

/** @param {Api.Move} [move] */
export const moveWords = ({ card, onto, target } = {}) =>
  card ? say(onto ? "move-onto" : `move-${target?.zone}`, { card: shown(card), onto: onto ? shown(onto) : "" }) : "";

/** @param {Api.Move[]} moves */
export const inWords = (moves) => moves.map(moveWords).join(", ");

/** @param {unknown} chance */
export function percent(chance) {
  const number = 100 * Number(chance);
  return number > 0 && number < 0.5 ? say("under-one") : say("percent", { number: Math.round(number) });
}

/** What every screen starts with. */
export const messages = () => [...note("error", state.error), ...note("warning", state.notice)];

/** On a screen that scrolls, where a new one might come out of sight. @param {string} id */
export function showMessages(id) {
  const before = $(id).textContent;
  fill(id, messages());
  if (state.error && $(id).textContent !== before) $(id).scrollIntoView({ block: "nearest" });
}

/** Those that a grade has not said already. @param {Api.Warning[]} warnings */
export const causes = (warnings) => warnings.filter(({ repeatsGrade }) => !repeatsGrade);

/** @param {Api.Warning[]} warnings */
export const warningNotes = (warnings) => warnings.flatMap(({ text }) => note("warning", `⚠\ufe0e ${text}`));

/** Folded away, and without what autoplay does. @param {"line" | "par-line"} label @param {Api.Move[]} [line] */
export function wholeLine(label, line = []) {
  const own = line.filter(({ automatic }) => !automatic),
    heading = element("summary", "", say(label, { moves: own.length }));
  return own.length
    ? [element("details", "", heading, element("ol", "line", ...own.map((move) => element("li", "", moveWords(move)))))]
    : [];
}

/** @param {Api.Hint} hint */
export const lineNotes = ({ steps, line }) => [
  ...quiet(steps && say("steps", { moves: inWords(steps) })),
  ...wholeLine("line", line),
];
