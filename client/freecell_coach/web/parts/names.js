// What games and their rules are called.
import { state } from "../store.js";
import { standingMoves } from "../table/boards.js";
import { say } from "../words.js";

/** @import { Entry } from "../storage/library.js" */

/** Each variant's name, and its own columns, cells and way of filling a column. */
export const VARIANTS = {
  VARIANT_FREECELL: { name: "FreeCell", columns: 8, freeCells: 4, kingsOnly: false, bySuit: false },
  VARIANT_BAKERS_GAME: { name: "Baker's Game", columns: 8, freeCells: 4, kingsOnly: false, bySuit: true },
  VARIANT_EIGHT_OFF: { name: "Eight Off", columns: 8, freeCells: 8, kingsOnly: true, bySuit: true },
  VARIANT_SEAHAVEN_TOWERS: { name: "Seahaven Towers", columns: 10, freeCells: 4, kingsOnly: true, bySuit: true },
  VARIANT_KING_ONLY: { name: "KingOnly", columns: 8, freeCells: 4, kingsOnly: true, bySuit: false },
  VARIANT_FORECELL: { name: "ForeCell", columns: 8, freeCells: 4, kingsOnly: true, bySuit: false },
};

/** @param {Api.Rules} rules */
export const usual = ({ variant }) =>
  VARIANTS[!variant || variant === "VARIANT_UNSPECIFIED" ? "VARIANT_FREECELL" : variant];

/** @param {Api.Rules} rules */
export const limitOf = ({ singleCards, runLimit }) =>
  singleCards ? "single" : !runLimit || runLimit === "RUN_LIMIT_UNSPECIFIED" ? "RUN_LIMIT_DOUBLING" : runLimit;

/** The variant, and whatever differs from it. @param {Api.Rules} rules @param {Api.Autoplay} [autoplay] */
export function rulesName(rules = {}, autoplay) {
  const own = usual(rules),
    { columns, freeCells, kingsOnly } = { ...own, ...rules },
    limit = limitOf(rules);
  const changes = [
    columns !== own.columns && say("with-columns", { count: columns }),
    freeCells !== own.freeCells && say("with-cells", { count: freeCells }),
    kingsOnly !== own.kingsOnly && say(kingsOnly ? "kings-only" : "any-card"),
    limit !== "RUN_LIMIT_DOUBLING" && say("with-limit", { limit: say(limit) }),
    rules.cardsBack && say("with-cards-back"),
    autoplay === "AUTOPLAY_ALL" && say("with-autoplay-all"),
  ].filter(Boolean);
  return changes.length ? `${own.name} (${changes.join(", ")})` : own.name;
}

/** @param {string} rules @param {string | undefined} deal */
const dealName = (rules, deal) => (deal ? `${rules} #${deal}` : say("board-name", { rules }));

/** By the player's own calendar, as 2027-01-31. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {Entry} entry */
export function gameName({ game: { start = {}, autoplay }, retry, daily, fromDeal }) {
  const rules = rulesName(start.rules, autoplay);
  if (daily) return say(daily === today() ? "todays-name" : "daily-name", { date: daily, deal: start.deal ?? "" });
  if (!retry && fromDeal && !start.deal) return say("from-deal-name", { game: dealName(rules, fromDeal) });
  if (!retry) return dealName(rules, start.deal);
  return say("retry-name", {
    move: retry.move ?? 1,
    of: retry.deal === undefined ? (retry.of ?? "") : dealName(rules, retry.deal),
  });
}

/** When it was last played. @param {Entry} entry */
export const when = ({ touched }) =>
  new Date(touched).toLocaleString(state.settings.language, { dateStyle: "medium", timeStyle: "medium" });

/** @param {Api.Game} game */
export function movesMade(game) {
  const undone = (game.steps ?? []).reduce((sum, { undo = 0 }) => sum + undo, 0);
  return say(undone ? "moves-undone" : "moves-made", { moves: standingMoves(game).length, undone });
}
