// Picks out the frames of a video that are worth reading: those that have changed and come to rest.

const THUMB = 160, // pixels each way, at which a card that has moved still shows
  NOTICED = 20, // the least change in a pixel's level
  FEWEST_CHANGED = 12; // pixels; fewer are a clock, a pointer or noise
const WIDEST_SENT = 1920;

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

/** @param {HTMLCanvasElement} frame @param {Api.Box} part @returns {Promise<Blob>} */
export function cutOut(frame, { left = 0, top = 0, width = 1, height = 1 }) {
  const pen = blank(width, height);
  pen.drawImage(frame, -left, -top);
  return new Promise((resolve) => pen.canvas.toBlob((blob) => resolve(blob ?? new Blob()), "image/jpeg", 0.93));
}

/** @param {Uint8ClampedArray | undefined} one @param {Uint8ClampedArray} other */
function differ(one, other) {
  let changed = 0;
  for (let green = 1; one && green < other.length; green += 4)
    changed += Number(Math.abs(one[green] - other[green]) > NOTICED);
  return !one || changed >= FEWEST_CHANGED;
}

export class Stillness {
  #pen = blank(THUMB, THUMB);
  /** @type {Uint8ClampedArray | undefined} */
  #last;
  /** @type {Uint8ClampedArray | undefined} */
  #taken;
  /** How many looks in a row have found nothing new. */
  idle = 0;

  /** The frame, if it is as at the last look and not as the last one that was taken. @param {HTMLVideoElement} video */
  look(video) {
    if (!video.videoWidth) return undefined;
    this.#pen.drawImage(video, 0, 0, THUMB, THUMB);
    const { data } = this.#pen.getImageData(0, 0, THUMB, THUMB),
      moving = differ(this.#last, data);
    this.#last = data;
    this.idle = moving ? 0 : this.idle + 1;
    if (moving || !differ(this.#taken, data)) return undefined;
    this.#taken = data;
    return frameOf(video, video.videoWidth, video.videoHeight);
  }
}
