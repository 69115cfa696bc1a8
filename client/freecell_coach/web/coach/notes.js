// The coach's words as paragraphs.
import { element } from "../dom.js";
import { shown } from "../table/boards.js";
import { cardName, say } from "../words.js";

const CARD = /((?:10|[2-9AJQK])[♣♦♥♠]\ufe0e?)/;

/** @type {(text: string) => (string | Node)[]} */
let inPieces = (text) => [text];

/** @param {typeof inPieces} linker which may make links of some words */
export function linkWith(linker) {
  inPieces = linker;
}

/** A screen reader would say "Q black spade suit". @param {string} text */
function spoken(text) {
  const suit = "CDHS"["♣♦♥♠".indexOf(text.replace(/[^♣♦♥♠]/g, ""))],
    card = element("span", `suit-${suit}`, text);
  return Object.assign(card, { role: "img", ariaLabel: cardName(text[0].replace("1", "T") + suit) });
}

/** @param {string | Node} piece @returns {(string | Node)[]} */
const withCards = (piece) =>
  typeof piece === "string" ? piece.split(CARD).map((part, at) => (at % 2 ? spoken(part) : part)) : [piece];

/** None for no text. @param {string} kind @param {string | false | undefined} text */
export const note = (kind, text) => (text ? [element("p", `note ${kind}`, ...inPieces(text).flatMap(withCards))] : []);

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

/** @param {Api.Habit} habit */
export const habitNote = (habit) => note("hint", `${habit.name}. ${habit.practice}`);
