// The coach's words as paragraphs.
import { element } from "../dom.js";
import { state } from "../store.js";
import { say } from "../words.js";

/** None for no text. @param {string} kind @param {string | false | undefined} text */
export const note = (kind, text) => (text ? [element("p", `note ${kind}`, text)] : []);

/** @param {string | false | undefined} text */
export const quiet = (text) => (text ? [element("p", "quiet", text)] : []);

/** @param {Api.Move[]} moves */
export const written = (moves) => moves.map(({ notation }) => notation).join(" ");

/** @param {unknown} chance */
export function percent(chance) {
  const number = 100 * Number(chance);
  return number > 0 && number < 0.5 ? say("under-one") : say("percent", { number: Math.round(number) });
}

/** What every screen starts with. */
export const messages = () => [...note("error", state.error), ...note("warning", state.notice)];

/** Those that a grade has not said already. @param {Api.Warning[]} warnings */
export const causes = (warnings) => warnings.filter(({ repeatsGrade }) => !repeatsGrade);

/** @param {Api.Warning[]} warnings */
export const warningNotes = (warnings) => warnings.flatMap(({ text }) => note("warning", `⚠\ufe0e ${text}`));

/** @param {Api.Hint} hint */
export function lineNotes({ steps, line }) {
  const whole =
    line &&
    element("details", "", element("summary", "", say("line", { moves: line.length })), ...note("line", written(line)));
  return [...quiet(steps && say("steps", { moves: written(steps) })), ...(whole ? [whole] : [])];
}
