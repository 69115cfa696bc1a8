// Starts games, and remembers how the player likes them.
import { visiting } from "../router.js";
import { begin } from "../storage/library.js";
import { state } from "../store.js";
import { call } from "./api.js";

/** @param {import("../storage/settings.js").Dealing} dealing @param {string} [number] or else a new one, proven winnable */
export async function beginDeal({ rules, difficulty, autoplay = "AUTOPLAY_MICROSOFT" }, number) {
  const signal = visiting(),
    deal = number || (await call("NewDeal", { rules, difficulty, autoplay, player: state.player }, signal)).deal;
  const { game } = await call("ReadGame", { record: deal, rules }, signal); // which checks the number against the rules
  return begin({ game: { start: game?.start, autoplay }, origin: "played" });
}

export const beginEasyDeal = () => beginDeal({ difficulty: "DIFFICULTY_EASY" });
