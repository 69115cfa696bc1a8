// Looks at a shared window again and again, also while the page is covered or in the background.
import { Stillness } from "./frames.js";

/** @import { Still } from "./frames.js" */

const PAUSE = 100,
  IDLE_PAUSE = 300,
  IDLE_AFTER = 30; // looks
const RATE = 12,
  IDLE_RATE = 3; // frames a second. To capture them is most of what a still screen costs.

/** @returns {Promise<MediaStream>} */
export function shareWindow() {
  const wishes = {
    video: { displaySurface: "window", frameRate: RATE, cursor: "never" },
    selfBrowserSurface: "exclude",
  };
  return navigator.mediaDevices.getDisplayMedia(wishes);
}

/**
 * A hidden page's video shows new frames only now and then, so they are taken from the track where the browser can.
 * @param {MediaStream} stream @returns {Promise<() => HTMLVideoElement | VideoFrame | undefined>}
 */
async function latestOf(stream) {
  const Processor = Reflect.get(window, "MediaStreamTrackProcessor");
  if (!Processor) {
    const video = Object.assign(document.createElement("video"), { srcObject: stream, muted: true });
    await video.play();
    return () => video;
  }
  /** @type {VideoFrame | undefined} */
  let latest;
  const keep = (/** @type {VideoFrame | undefined} */ frame) => {
    latest?.close();
    latest = frame;
  };
  new Processor({ track: stream.getVideoTracks()[0] }).readable
    .pipeTo(new WritableStream({ write: keep }))
    .finally(() => keep(undefined));
  return () => latest;
}

/** @param {MediaStream} stream @param {AbortSignal} signal @param {() => boolean} hasRoom @param {(still: Still) => void} onStill */
export async function lookAt(stream, signal, hasRoom, onStill) {
  const latest = await latestOf(stream),
    stillness = new Stillness(),
    [track] = stream.getVideoTracks();
  const ticker = new Worker(new URL("ticker.js", import.meta.url));
  signal.addEventListener("abort", () => ticker.terminate());
  let wasIdle = false;
  ticker.addEventListener("message", () => {
    const frame = latest(),
      still = frame && hasRoom() && stillness.look(frame),
      idle = stillness.idle > IDLE_AFTER;
    if (still) onStill(still);
    if (idle !== wasIdle) track.applyConstraints({ frameRate: idle ? IDLE_RATE : RATE }).catch(() => {});
    wasIdle = idle;
    ticker.postMessage(idle ? IDLE_PAUSE : PAUSE);
  });
  if (!signal.aborted) ticker.postMessage(0);
}
