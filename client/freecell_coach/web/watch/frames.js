// Picks out the frames of a video that are worth reading: those that have changed and come to rest.

const THUMB = 160, // pixels each way, at which a card that has moved still shows
  NOTICED = 20, // the least change in a pixel's level
  FEWEST_CHANGED = 12; // pixels; fewer are a clock, a pointer or noise
const WIDEST_SENT = 1920,
  MOST_STIRS = 10,
  TOUCHED = 0.25; // the share of a card's place that changes when it is lifted

/** `stirs` tells, for each of the first looks since the last still, whether a part of the frame had changed by then. */
/** @typedef {{ frame: HTMLCanvasElement, stirs?: ((box: Api.Box) => boolean)[] }} Still */

/** @param {number} width @param {number} height */
function blank(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/** A copy, since the video goes on. @param {CanvasImageSource} source @param {number} width @param {number} height */
export function frameOf(source, width, height) {
  const share = Math.min(1, WIDEST_SENT / Math.min(width, height)),
    pen = blank(Math.round(width * share), Math.round(height * share));
  pen.drawImage(source, 0, 0, pen.canvas.width, pen.canvas.height);
  return pen.canvas;
}

/** As a data URL, since a hidden page waits a second for `toBlob`. @param {HTMLCanvasElement} frame @param {Api.Box} part */
export function cutOut(frame, { left = 0, top = 0, width = 1, height = 1 }) {
  const pen = blank(width, height);
  pen.drawImage(frame, -left, -top);
  return pen.canvas.toDataURL("image/jpeg", 0.93);
}

/** @param {Uint8ClampedArray | undefined} one @param {Uint8ClampedArray} other */
function differ(one, other) {
  let changed = 0;
  for (let green = 1; one && green < other.length; green += 4)
    changed += Number(Math.abs(one[green] - other[green]) > NOTICED);
  return !one || changed >= FEWEST_CHANGED;
}

/** @param {Uint8ClampedArray} one @param {Uint8ClampedArray} other @param {Api.Box} box @param {HTMLCanvasElement} frame */
function differIn(one, other, { left = 0, top = 0, width = 0, height = 0 }, frame) {
  const [across, down] = [THUMB / frame.width, THUMB / frame.height];
  let [changed, all] = [0, 0];
  for (let y = Math.ceil(top * down); y < (top + height) * down; y++)
    for (let x = Math.ceil(left * across); x < (left + width) * across; x++, all++) {
      const green = 4 * (y * THUMB + x) + 1;
      changed += Number(Math.abs(one[green] - other[green]) > NOTICED);
    }
  return changed > TOUCHED * all;
}

export class Stillness {
  #pen = blank(THUMB, THUMB);
  /** @type {Uint8ClampedArray | undefined} */
  #last;
  /** @type {Uint8ClampedArray | undefined} */
  #taken;
  /** The first looks that differed from the one taken. @type {Uint8ClampedArray[]} */
  #stirred = [];
  /** How many looks in a row have found nothing new. */
  idle = 0;

  /**
   * The frame, if it is as at the last look and not as the last one that was taken.
   * @param {HTMLVideoElement | VideoFrame} video
   * @returns {Still | undefined}
   */
  look(video) {
    const [width, height] =
      "videoWidth" in video ? [video.videoWidth, video.videoHeight] : [video.displayWidth, video.displayHeight];
    if (!width) return undefined;
    this.#pen.drawImage(video, 0, 0, THUMB, THUMB);
    const { data } = this.#pen.getImageData(0, 0, THUMB, THUMB),
      moving = differ(this.#last, data);
    this.#last = data;
    this.idle = moving ? 0 : this.idle + 1;
    this.#stirred = differ(this.#taken, data) ? [...this.#stirred, data].slice(0, MOST_STIRS) : [];
    if (moving || !this.#stirred.length) return undefined;
    const [before, stirred] = [this.#taken, this.#stirred],
      frame = frameOf(video, width, height);
    [this.#taken, this.#stirred] = [data, []];
    return { frame, stirs: before && stirred.map((look) => (box) => differIn(before, look, box, frame)) };
  }
}
