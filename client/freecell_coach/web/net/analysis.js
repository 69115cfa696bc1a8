// Has games analysed, and keeps with each what practice and progress need.

import { findingsOf, keepFindings, loadFindings } from "../storage/findings.js";
import { annotate, isMine } from "../storage/library.js";
import { state, update } from "../store.js";
import { call, Refusal, streamAnalysis } from "./api.js";
import { counting } from "./game.js";

/** @import { Entry } from "../storage/library.js" */

const MOST_GAMES = 2000;
/** @type {Record<string, Entry["result"]>} */
const RESULTS = { OUTCOME_WON: "won", OUTCOME_LOST: "VERDICT_UNWINNABLE", OUTCOME_GIVEN_UP: "VERDICT_WINNABLE" };

/** @param {Entry} entry @param {Api.Aim} aim @param {AbortSignal} signal @param {(done: number) => void} onProgress */
export async function analyse(entry, aim, signal, onProgress) {
  /** @type {Api.Review[]} */
  const reviews = [];
  /** @type {Api.Summary} */
  let summary = {};
  await streamAnalysis({ game: entry.game, aim, counting }, signal, (message) => {
    if (message.review) reviews[(message.review.number ?? 1) - 1] = message.review;
    if (message.progress) onProgress(Number(message.progress.done ?? 0));
    summary = message.summary ?? summary;
  });
  // Habits are compared between games, so they are all reckoned by one aim.
  if (aim === "AIM_SAFEST" && !summary.stats?.cutShort) {
    const { outcome, accuracy, habits = [], blunders = [] } = summary;
    await keepFindings({
      id: entry.id,
      steps: entry.game.steps?.length ?? 0,
      summary: { outcome, accuracy, habits: habits.map(({ name, practice, ...figures }) => figures) },
      blunders,
    });
  }
  if (!entry.result)
    await annotate(entry.id, (stored) => ({ result: stored.result ?? RESULTS[summary.outcome ?? ""] }));
  return { entry, reviews, summary };
}

export const ownGames = () => state.entries.filter((entry) => entry.game.steps?.length && isMine(entry));

/** Analyses whatever has been played since the last time. @param {AbortSignal} signal */
export async function catchUp(signal) {
  await loadFindings();
  const waiting = ownGames().filter((entry) => !findingsOf(entry));
  for (const [at, entry] of waiting.entries()) {
    update({ working: at / waiting.length });
    try {
      await analyse(entry, "AIM_SAFEST", signal, (done) => update({ working: (at + done) / waiting.length }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error; // its review says what is wrong with it
    }
  }
  update({ working: null });
}

/** @param {AbortSignal} signal */
export async function standing(signal) {
  const entries = ownGames().filter(findingsOf).slice(0, MOST_GAMES).reverse();
  const library = entries.map((entry) => ({ summary: findingsOf(entry)?.summary, retry: entry.origin === "retry" }));
  return { ...(await call("GetStanding", { library }, signal)).standing, entries };
}
