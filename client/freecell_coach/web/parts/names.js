// What games and their rules are called.
import { say } from "../words.js";

/** @import { Entry } from "../storage/library.js" */

/** Each variant's name, and its own columns, cells and way of filling a column. */
export const VARIANTS = {
  VARIANT_FREECELL: { name: "FreeCell", columns: 8, freeCells: 4, kingsOnly: false, bySuit: false },
  VARIANT_BAKERS_GAME: { name: "Baker's Game", columns: 8, freeCells: 4, kingsOnly: false, bySuit: true },
  VARIANT_EIGHT_OFF: { name: "Eight Off", columns: 8, freeCells: 8, kingsOnly: true, bySuit: true },
  VARIANT_SEAHAVEN_TOWERS: { name: "Seahaven Towers", columns: 10, freeCells: 4, kingsOnly: true, bySuit: true },
  VARIANT_KING_ONLY: { name: "KingOnly", columns: 8, freeCells: 4, kingsOnly: true, bySuit: false },
};

/** @param {Api.Rules} rules */
export const usual = ({ variant }) =>
  VARIANTS[!variant || variant === "VARIANT_UNSPECIFIED" ? "VARIANT_FREECELL" : variant];

/** @param {Api.Rules} rules */
export const limitOf = ({ singleCards, runLimit }) =>
  singleCards ? "single" : !runLimit || runLimit === "RUN_LIMIT_UNSPECIFIED" ? "RUN_LIMIT_DOUBLING" : runLimit;

/** The variant, and whatever differs from it. @param {Api.Rules} rules */
export function rulesName(rules = {}) {
  const own = usual(rules),
    { columns, freeCells, kingsOnly } = { ...own, ...rules },
    limit = limitOf(rules);
  const changes = [
    columns !== own.columns && say("with-columns", { count: columns }),
    freeCells !== own.freeCells && say("with-cells", { count: freeCells }),
    kingsOnly !== own.kingsOnly && say(kingsOnly ? "kings-only" : "any-card"),
    limit !== "RUN_LIMIT_DOUBLING" && say("with-limit", { limit: say(limit) }),
  ].filter(Boolean);
  return changes.length ? `${own.name} (${changes.join(", ")})` : own.name;
}

/** @param {Entry} entry */
export function gameName({ game: { start = {} }, retry }) {
  if (retry) return say("retry-name", retry);
  return start.deal ? `${rulesName(start.rules)} #${start.deal}` : say("board-name", { rules: rulesName(start.rules) });
}

/** Moves that were taken back are counted, as they are in a review. @param {Api.Game} game */
export function movesMade({ steps = [] }) {
  const moves = steps.filter(({ move }) => move).length,
    undone = steps.reduce((sum, { undo = 0 }) => sum + undo, 0);
  return say(undone ? "moves-undone" : "moves-made", { moves, undone });
}
