// When two games, or two positions, are the same, however each was written down.
import { limitOf, usual } from "../parts/names.js";

/** @param {Api.Rules} rules */
function rulesKey(rules = {}) {
  const { name, columns, freeCells, kingsOnly } = { ...usual(rules), ...rules };
  return [name, columns, freeCells, kingsOnly, limitOf(rules), ...(rules.cardsBack ? ["cards back"] : [])];
}

/** @param {Api.Board} board */
const columnsOf = ({ columns = [] }) => columns.map(({ cards = [] }) => cards.join(""));

/** @param {Api.Game} game */
function startKey({ start: { rules, deal, board = {} } = {}, autoplay, autoplayAtStart }) {
  const rule = autoplay === "AUTOPLAY_MICROSOFT" || autoplay === "AUTOPLAY_SAFE" ? [autoplay, !!autoplayAtStart] : [];
  return JSON.stringify([rulesKey(rules), `${deal ?? ""}`, columnsOf(board), board.cells?.join(" ").trimEnd(), rule]);
}

/** @param {Api.Game} game */
export const stepCount = (game) => game.steps?.length ?? 0;

/** Whether `game` is `beginning`, or goes on from it. @param {Api.Game} game @param {Api.Game} beginning */
export function beginsWith(game, beginning) {
  const { steps = [] } = game;
  const alike = (/** @type {Api.Step} */ { move, undo }, /** @type {number} */ at) =>
    move?.notation === steps[at]?.move?.notation && undo === steps[at]?.undo;
  return (beginning.steps ?? []).every(alike) && startKey(game) === startKey(beginning);
}

/** @param {Api.Game} one @param {Api.Game} other */
export const sameGame = (one, other) => stepCount(one) === stepCount(other) && beginsWith(one, other);

/** Another player's game may begin with the same moves, but not with the same pauses. @param {Api.Game} game @param {Api.Game} beginning */
export const samePauses = ({ steps = [] }, beginning) =>
  (beginning.steps ?? []).every(
    ({ thinkTime }, at) => Number.parseFloat(thinkTime ?? "") === Number.parseFloat(steps[at].thinkTime ?? ""),
  );

/** The same, whichever columns and cells the cards lie in. @param {Api.Position} position */
export const positionKey = ({ rules, board = {} }) =>
  JSON.stringify([rulesKey(rules), columnsOf(board).sort(), (board.cells ?? []).filter(Boolean).sort()]);
