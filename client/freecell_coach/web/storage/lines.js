// A game in short, and the keys that a library finds it by. `library/outlines.py` has the same keys.

/** @import { Entry, Outline } from "./library.js" */

/** @param {Api.Game} game */
export const stepCount = (game) => game.steps?.length ?? 0;

/** @param {Api.Game} game */
export const lineOf = ({ steps = [] }) => steps.map(({ move, undo }) => move?.notation ?? `u${undo}`).join(" ");

/** @param {string} line @returns {Api.Step[]} */
export const stepsOf = (line) =>
  line.split(" ").map((word) => (word[0] === "u" ? { undo: Number(word.slice(1)) } : { move: { notation: word } }));

/** @param {Api.Game} game */
export const startOf = ({ start: { deal, board: { columns = [] } = {} } = {} }) =>
  `${deal ?? columns.map(({ cards = [] }) => cards.join("")).join("/")}`;

/** The id that a game had before it was played on differently in two libraries. @param {string} id */
export const familyOf = (id) => id.match(/^[0-9a-f]{16}/)?.[0] ?? id.split("--")[0];

/** @param {Entry} entry @returns {Outline} */
export const outlineOf = ({ read, game: { steps, ...game }, ...entry }) => ({
  entry: { ...entry, game },
  line: lineOf({ steps }),
});
