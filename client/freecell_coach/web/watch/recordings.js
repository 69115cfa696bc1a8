// Makes games of a screen recording, or of a series of screenshots. The video itself never leaves the browser.
import { Refusal } from "../net/api.js";
import { go, visiting } from "../router.js";
import { stepCount } from "../storage/lines.js";
import { state, update } from "../store.js";
import { say } from "../words.js";
import { Follower } from "./follower.js";
import { frameOf, Stillness } from "./frames.js";

const STEP = 0.15, // seconds between looks
  LONGEST_RECORDING = 3600;

/** @typedef {AsyncGenerator<import("./frames.js").Still & { seconds?: number }>} Frames */

/** @param {File | undefined} file */
export const isRecording = (file) => Boolean(file?.type.startsWith("video/"));

/** @param {HTMLVideoElement} video @param {"onloadeddata" | "onseeked"} event @param {() => unknown} cause */
const awaited = (video, event, cause) =>
  new Promise((resolve, reject) => {
    video[event] = resolve;
    video.onerror = () => reject(new Refusal(say("bad-recording")));
    cause();
  });

/** @param {File} file @param {AbortSignal} signal @returns {Frames} */
async function* recorded(file, signal) {
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true, preload: "auto" }),
    stillness = new Stillness(),
    url = URL.createObjectURL(file);
  const seek = (/** @type {number} */ to) =>
    awaited(video, "onseeked", () => Object.assign(video, { currentTime: to }));
  try {
    await awaited(video, "onloadeddata", () => Object.assign(video, { src: url }).load());
    // A recording that was written as a stream tells its length only once its end has been sought.
    if (video.duration === Infinity) await seek(LONGEST_RECORDING + 1);
    if (video.duration > LONGEST_RECORDING) throw new Refusal(say("long-recording"));
    for (let seconds = STEP / 2; seconds < video.duration + 2 * STEP && !signal.aborted; seconds += STEP) {
      if (seconds < video.duration + STEP) await seek(Math.min(seconds, video.duration));
      update({ working: seconds / video.duration });
      const still = stillness.look(video);
      if (still) yield { ...still, seconds };
    }
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** A name as it should sort: "Screenshot" before "Screenshot (1)", and 12.59 PM before 1.00 PM. @param {File} file */
const inOrder = ({ name }) =>
  name
    .replace(/\.\w+$/, "")
    .replace(
      /(\d+)(\.\d\d\.\d\d)\s?([AP])M/i,
      (_, hour, rest, half) => (hour % 12) + (/p/i.test(half) ? 12 : 0) + rest,
    );

/** In the order of their names, which is that of their times where a phone names them. @param {File[]} files @returns {Frames} */
async function* series(files) {
  const ordered = [...files].sort((one, other) => inOrder(one).localeCompare(inOrder(other), "en", { numeric: true }));
  for (const [at, file] of ordered.entries()) {
    update({ working: at / files.length });
    const picture = await createImageBitmap(file).catch(() => undefined);
    if (!picture) throw new Refusal(say("bad-screenshot", { name: file.name }));
    yield { frame: frameOf(picture, picture.width, picture.height) };
  }
}

/** Leaving the screen cancels it, and what was found by then is kept. @param {File[]} files @param {Api.Rules} rules */
export async function openRecording(files, rules) {
  go("watch");
  const signal = visiting(),
    follower = new Follower(rules, signal),
    video = files.find(isRecording);
  const partsBegun = new Set();
  let unread = 0;
  update({ working: 0 });
  for await (const { seconds, ...still } of video ? recorded(video, signal) : series(files)) {
    const { change, read } = await follower.see(still, seconds);
    if (change === "CHANGE_LOST_THREAD") partsBegun.add(follower.games.at(-1)?.id);
    unread += Number(change === "CHANGE_UNCLEAR" && !video);
    if (change !== "CHANGE_UNCLEAR" && !state.watch.live) update({ watch: { board: read?.position?.board } });
  }
  if (signal.aborted) return;
  const [longest] = [...follower.games].sort((one, other) => stepCount(other.game) - stepCount(one.game));
  if (!longest) throw new Refusal(say("no-board-seen"));
  go("review", longest.id);
  const breaks = follower.games.filter(({ id }) => partsBegun.has(id)).length;
  const notices = [
    follower.games.length > 1 && say("several-games", { count: follower.games.length }),
    breaks && say("thread-broke", { count: breaks }),
    unread && say("unread-screenshots", { count: unread }),
  ];
  update({ notice: notices.filter(Boolean).join(" ") });
}
