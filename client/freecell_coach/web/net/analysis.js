// Has games analysed, and keeps with each the little that lists, practice and progress need.

import { counting } from "../coach/session.js";
import { find, listed, note } from "../storage/library.js";
import { state, update } from "../store.js";
import { call, Refusal, streamAnalysis } from "./api.js";
import { catchUp } from "./player.js";

/** @import { Entry, Listed } from "../storage/library.js" */

/** @param {Entry} entry @param {Api.Aim} aim @param {AbortSignal} signal @param {(done: number) => void} onProgress */
export async function analyse(entry, aim, signal, onProgress = () => {}) {
  /** @type {Api.Review[]} */
  const reviews = [];
  /** @type {Api.AnalyzeGameResponse} */
  let last = {};
  const request = { game: entry.game, aim, counting, player: state.player, withFindings: true };
  await streamAnalysis(request, signal, (message) => {
    if (message.review) reviews[(message.review.number ?? 1) - 1] = message.review;
    if (message.progress) onProgress(Number(message.progress.done ?? 0));
    last = message;
  });
  const { summary = {}, findings = {} } = last;
  await note(entry, findings);
  return { entry, reviews, summary, findings };
}

/** The player's latest games, each with findings that are up to date. @param {number} most @param {AbortSignal} signal */
export async function ownGames(most, signal) {
  await catchUp();
  const own = (await listed()).filter(({ mine, game }) => mine && game.steps),
    games = own.slice(-most);
  await regrade(games, signal);
  return { games: games.filter(({ findings }) => findings), hasOlder: own.length > most };
}

/** Brings their findings up to date, and tells whether any were not. @param {Listed[]} games @param {AbortSignal} signal */
export async function regrade(games, signal) {
  const { stale = [] } = await call("GetStanding", { library: games.map(forProgress), player: state.player }, signal);
  for (const [at, game] of stale.map((place) => games[place]).entries()) {
    const onProgress = (done = 0) => update({ working: (at + done) / stale.length });
    onProgress();
    const entry = await find(game.id);
    game.findings = undefined;
    try {
      game.findings = entry && (await analyse(entry, "AIM_SAFEST", signal, onProgress)).findings.summary;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error; // its review says what is wrong with it
    }
  }
  if (stale.length) update({ working: null });
  return stale.length > 0;
}

/** @param {Listed} game */
export const asKept = ({ findings, retry }) => ({ summary: findings, retry: Boolean(retry) });

/** Without the positions, which are most of its size. @param {Listed} game */
export const forProgress = (game) => asKept({ ...game, findings: { ...game.findings, blunders: [], costlyMoves: [] } });
