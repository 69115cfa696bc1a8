// Follows a window that the player shares, and keeps the coach's words up to date with it.
import { attempt, Refusal } from "../net/api.js";
import { ownEngine } from "../net/engine.js";
import { newSession, resultOf } from "../net/game.js";
import { seenGame } from "../net/pictures.js";
import { note } from "../storage/library.js";
import { notePlace } from "../storage/place.js";
import { state, update } from "../store.js";
import { say } from "../words.js";
import { allowSound, closeOnTop, tell } from "./alerts.js";
import { Follower } from "./follower.js";
import { lookAt, shareWindow } from "./sharing.js";

/** @import { Watch } from "../store.js" */

const MOST_WAITING = 12; // frames

let watching = new AbortController(),
  asking = new AbortController();
const session = newSession();
/** @type {Follower | undefined} */
let following;

/** @param {Partial<Watch>} changes */
const show = (changes) => update({ watch: { ...state.watch, ...changes } });

export const canShare = () => Boolean(navigator.mediaDevices?.getDisplayMedia) && !ownEngine;
export const stopWatching = () => watching.abort();

/** @param {Api.Rules} rules */
export async function startWatching(rules) {
  allowSound();
  const stream = await shareWindow().catch(() => {
    throw new Refusal(say("not-shared"));
  });
  watching.abort();
  watching = new AbortController();
  const { signal } = watching,
    [track] = stream.getVideoTracks();
  track.addEventListener("ended", stopWatching);
  signal.addEventListener("abort", () => {
    track.stop();
    closeOnTop();
    show({ live: false, picture: undefined, unclear: "" });
  });
  update({ watch: { live: true }, error: "" });
  const follower = new Follower(rules, signal, await seenGame());
  following = follower;
  // Frames wait their turn, so that a slow answer loses no move.
  let queue = Promise.resolve(),
    waiting = 0;
  const onStill = (/** @type {import("./frames.js").Still} */ still) => {
    const seconds = performance.now() / 1000;
    waiting++;
    queue = queue.then(() => attempt(() => see(follower, still, seconds))).finally(() => waiting--);
  };
  await lookAt(stream, signal, () => waiting < MOST_WAITING, onStill);
}

export async function confirmCards() {
  show({ doubtful: [], entry: (await following?.confirm()) ?? state.watch.entry });
}

/** @param {string} one @param {string} other */
export async function swapCards(one, other) {
  const entry = await following?.swap(one, other);
  if (!entry || !following) return;
  show({ entry: following.doubtful.length ? entry : await following.confirm(), doubtful: following.doubtful });
  show({ board: (await ask(false)).board });
}

/** @param {Follower} follower @param {import("./frames.js").Still} still @param {number} seconds */
async function see(follower, still, seconds) {
  const { change, cause = "", read, picture, part = {} } = await follower.see(still, seconds),
    entry = follower.games.at(-1);
  if (change === "CHANGE_UNCLEAR" || !entry || !read || !picture) return show({ unclear: cause || say("unclear") });
  const isFirst = !state.watch.entry;
  show({
    unclear: "",
    doubtful: follower.doubtful,
    doubts: read.doubts,
    picture: { url: picture, width: part.width ?? 0, height: part.height ?? 0, area: read.area ?? {} },
    boxes: Object.fromEntries((read.cards ?? []).map(({ card, box }) => [card, box])),
  });
  if (change === "CHANGE_NONE" && !isFirst) return;
  notePlace({ game: entry.id });
  // A plan that was asked for stays in view for as long as the player keeps to it.
  const { step = 0, steps = 0 } = state.watch.advice?.plan ?? {},
    hinting = change === "CHANGE_MOVED" && step < steps;
  const news = change === "CHANGE_OTHER_GAME" && !isFirst ? say("new-deal") : read.sequel?.text;
  const wasLost = state.watch.feedback?.verdict === "VERDICT_UNWINNABLE";
  show({ entry, news, board: read.position?.board, feedback: undefined, advice: undefined });
  attempt(async () => {
    const feedback = await ask(hinting);
    if (follower.doubtful.length) return;
    if (feedback.verdict === "VERDICT_UNWINNABLE" && !wasLost) tell(feedback.text ?? "", () => window.focus(), true);
    else if (!hinting && feedback.review?.remark === "REMARK_FAULT") tell(feedback.review.text ?? "", hintMe);
    await note(entry, { result: resultOf(feedback) });
  });
}

const hintMe = () => attempt(() => ask(true));

/** Only the answer for the latest board is wanted. @param {boolean} hint */
export async function ask(hint) {
  asking.abort();
  asking = new AbortController();
  const feedback = await session.turn(
    { game: state.watch.entry?.game },
    hint ? { hint: { maxHints: 1 } } : {},
    asking.signal,
  );
  const warned = feedback.warnings?.some(({ kind }) => kind === "WARNING_KIND_TEMPTING_MOVE");
  if (following) following.helped = Boolean(hint || warned);
  show({ feedback, advice: feedback.advice });
  if (hint) tell(feedback.advice?.hints?.[0].text ?? "", hintMe);
  return feedback;
}
