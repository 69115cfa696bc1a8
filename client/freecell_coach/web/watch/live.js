// Follows a window that the player shares, and keeps the coach's words up to date with it.
import { attempt, call, Refusal } from "../net/api.js";
import { BUDGET, resultOf } from "../net/game.js";
import { noteResult } from "../storage/library.js";
import { notePlace } from "../storage/place.js";
import { state, update } from "../store.js";
import { say } from "../words.js";
import { Follower } from "./follower.js";
import { Stillness } from "./frames.js";

/** @import { Watch } from "../store.js" */

const PAUSE = 100,
  IDLE_PAUSE = 250,
  IDLE_AFTER = 30; // looks
const MOST_WAITING = 12; // frames

let watching = new AbortController(),
  asking = new AbortController(),
  continuation = "";
/** @type {Follower | undefined} */
let following;

/** @param {Partial<Watch>} changes */
const show = (changes) => update({ watch: { ...state.watch, ...changes } });

export const canShare = () => Boolean(navigator.mediaDevices?.getDisplayMedia);
export const stopWatching = () => watching.abort();

/** @param {Api.Rules} rules */
export async function startWatching(rules) {
  const wishes = { video: { displaySurface: "window", frameRate: 15, cursor: "never" }, selfBrowserSurface: "exclude" };
  const stream = await navigator.mediaDevices.getDisplayMedia(wishes).catch(() => {
    throw new Refusal(say("not-shared"));
  });
  watching.abort();
  watching = new AbortController();
  const { signal } = watching,
    [track] = stream.getVideoTracks(),
    video = Object.assign(document.createElement("video"), { srcObject: stream, muted: true });
  track.addEventListener("ended", stopWatching);
  signal.addEventListener("abort", () => {
    track.stop();
    URL.revokeObjectURL(state.watch.picture?.url ?? "");
    show({ live: false, picture: undefined, unclear: "" });
  });
  update({ watch: { live: true }, error: "" });
  await video.play();
  following = new Follower(rules, signal);
  follow(video, following);
}

export async function confirmCards() {
  show({ doubtful: [], entry: (await following?.confirm()) ?? state.watch.entry });
}

/** Frames wait their turn, so that a slow answer loses no move. @param {HTMLVideoElement} video @param {Follower} follower */
function follow(video, follower) {
  const stillness = new Stillness();
  let queue = Promise.resolve(),
    waiting = 0;
  const look = () => {
    if (follower.signal.aborted) return;
    const still = waiting < MOST_WAITING && stillness.look(video),
      seconds = performance.now() / 1000;
    if (still) {
      waiting++;
      queue = queue.then(() => attempt(() => see(follower, still, seconds))).finally(() => waiting--);
    }
    setTimeout(look, stillness.idle > IDLE_AFTER ? IDLE_PAUSE : PAUSE);
  };
  look();
}

/** @param {Follower} follower @param {import("./frames.js").Still} still @param {number} seconds */
async function see(follower, still, seconds) {
  const { outcome, cause = "", read, picture } = await follower.see(still, seconds),
    entry = follower.games.at(-1);
  if (outcome === "unclear" || !entry || !read || !picture) return show({ unclear: cause || say("unclear") });
  URL.revokeObjectURL(state.watch.picture?.url ?? "");
  const { width, height } = await createImageBitmap(picture);
  show({
    unclear: "",
    doubtful: follower.doubtful,
    picture: { url: URL.createObjectURL(picture), width, height, area: read.area ?? {} },
    boxes: Object.fromEntries((read.cards ?? []).map(({ card, box }) => [card, box])),
  });
  if (outcome === "same") return;
  notePlace({ game: entry.id });
  // A plan that was asked for stays in view for as long as the player keeps to it.
  const hinting = outcome === "moved" && (state.watch.advice?.plan?.step ?? 0) < (state.watch.advice?.plan?.steps ?? 0);
  show({ entry, outcome, board: read.position?.board, feedback: undefined, advice: undefined });
  attempt(async () => noteResult(entry, resultOf(await ask(hinting))));
}

/** Only the answer for the latest board is wanted. @param {boolean} hint */
export async function ask(hint) {
  asking.abort();
  asking = new AbortController();
  const { aim, language } = state.settings,
    session = { game: state.watch.entry?.game, aim, language, budget: BUDGET, continuation, player: state.player };
  const { feedback = {} } = await call("CoachTurn", { session, ...(hint && { hint: { maxHints: 1 } }) }, asking.signal);
  continuation = feedback.continuation ?? "";
  const warned = feedback.warnings?.some(({ kind }) => kind === "WARNING_KIND_TEMPTING_MOVE");
  if (following) following.helped = Boolean(hint || warned);
  show({ feedback, advice: feedback.advice });
  return feedback;
}
