// Has games analysed, and keeps with each the little that lists, practice and progress need.

import { find, listed, noteFindings, noteResult } from "../storage/library.js";
import { state, update } from "../store.js";
import { call, counting, Refusal, streamAnalysis } from "./api.js";
import { catchUp } from "./player.js";

/** @import { Entry, Listed } from "../storage/library.js" */

/** @type {Record<string, string>} */
const RESULTS = { OUTCOME_WON: "won", OUTCOME_LOST: "VERDICT_UNWINNABLE", OUTCOME_GIVEN_UP: "VERDICT_WINNABLE" };

/** @param {Api.Summary} summary @returns {Api.Summary} */
const findingsIn = ({ outcome, accuracy, habits = [], blunders, costlyMoves, par, edition }) => ({
  outcome,
  accuracy,
  habits: habits.map(({ name, practice, lesson, ...figures }) => figures),
  blunders,
  costlyMoves,
  par: { moves: par?.moves, movesOver: par?.movesOver },
  edition,
});

/** @param {Entry} entry @param {Api.Aim} aim @param {AbortSignal} signal @param {(done: number) => void} onProgress */
export async function analyse(entry, aim, signal, onProgress = () => {}) {
  /** @type {Api.Review[]} */
  const reviews = [];
  /** @type {Api.Summary} */
  let summary = {};
  await streamAnalysis({ game: entry.game, aim, counting, player: state.player }, signal, (message) => {
    if (message.review) reviews[(message.review.number ?? 1) - 1] = message.review;
    if (message.progress) onProgress(Number(message.progress.done ?? 0));
    summary = message.summary ?? summary;
  });
  // Habits are compared between games, so they are all reckoned by one aim.
  if (aim === "AIM_SAFEST" && !summary.stats?.cutShort) await noteFindings(entry, findingsIn(summary));
  const result = RESULTS[summary.outcome ?? ""];
  if (result && result !== entry.result) await noteResult(entry, result);
  return { entry, reviews, summary };
}

/** The player's latest games, each with findings that are up to date. @param {number} most @param {AbortSignal} signal */
export async function ownGames(most, signal) {
  await catchUp();
  const own = (await listed()).games.filter(({ mine, game }) => mine && game.steps),
    games = own.slice(-most);
  const { edition } = await call("GetStanding", {}, signal),
    waiting = games.filter(({ findings }) => findings?.edition !== edition);
  for (const [at, game] of waiting.entries()) {
    const onProgress = (done = 0) => update({ working: (at + done) / waiting.length });
    onProgress();
    const entry = await find(game.id);
    try {
      game.findings = entry && findingsIn((await analyse(entry, "AIM_SAFEST", signal, onProgress)).summary);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error; // its review says what is wrong with it
    }
  }
  update({ working: null });
  return { games: games.filter(({ findings }) => findings?.edition === edition), hasOlder: own.length > most };
}

/** @param {Listed} game */
export const asKept = ({ findings, retry }) => ({ summary: findings, retry: Boolean(retry) });
