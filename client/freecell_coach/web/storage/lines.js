// A game's steps as one line, such as "3a 18 u1". It is all of them that a list needs.

/** @param {Api.Game} game */
export const stepCount = (game) => game.steps?.length ?? 0;

/** @param {Api.Game} game */
export const lineOf = ({ steps = [] }) => steps.map(({ move, undo }) => move?.notation ?? `u${undo}`).join(" ");

/** @param {string} line @returns {Api.Step[]} */
export const stepsOf = (line) =>
  line.split(" ").map((word) => (word[0] === "u" ? { undo: Number(word.slice(1)) } : { move: { notation: word } }));
