// Sends still frames of another program to the coach, and keeps the games that it makes of them.
import { call, Refusal } from "../net/api.js";
import { carryOn } from "../net/pictures.js";
import { amend, playOn } from "../storage/library.js";
import { cutOut } from "./frames.js";

/** @import { Entry } from "../storage/library.js" */
/** @typedef {{ change: Api.Change, cause?: string, read?: Api.Calls["ReadPicture"][1], picture?: string, part?: Api.Box }} Sight */

const ROOM = 0.06; // of the board's width, round it

export class Follower {
  /** Every game that was begun, the one in progress last. @type {Entry[]} */
  games = [];
  /** The cards of the game in progress that may be misnamed. @type {string[]} */
  doubtful = [];
  /** The coach has given a hint or a warning for the board as it stands. */
  helped = false;
  /** The last frame that was understood. @type {Sight | undefined} */
  #last;
  /** Where the board was found in frames of that size. @type {{ box: Api.Box, size: string } | undefined} */
  #part;
  #movedAt = 0;

  /** @param {Api.Rules} rules @param {AbortSignal} signal @param {Entry} [earlier] a game that the first frame may carry on */
  constructor(rules, signal, earlier) {
    this.rules = rules;
    this.signal = signal;
    this.games = earlier ? [earlier] : [];
  }

  /** @param {import("./frames.js").Still} still @param {number} [seconds] when it was on the screen @returns {Promise<Sight>} */
  async see({ frame, stirs = [] }, seconds) {
    const { width, height } = frame,
      size = `${width}x${height}`,
      touchedCards = this.#touched(stirs),
      request = { game: this.games.at(-1)?.game, doubtfulCards: this.doubtful, touchedCards };
    let sight = this.#part?.size === size ? await this.#read(frame, this.#part.box, request) : undefined;
    // The window may have been moved, or a column may have outgrown the part.
    if (!sight?.read?.whole) {
      sight = await this.#read(frame, { width, height }, request);
      if (sight.read?.whole && sight.read.cards) this.#part = { box: withRoom(sight.read.area ?? {}, frame), size };
    }
    const { read, change } = sight;
    if (!read?.sequel || change === "CHANGE_UNCLEAR") return { ...sight, cause: sight.cause ?? read?.notes?.join(" ") };
    const { steps = [], newGame } = read.sequel;
    if (seconds !== undefined && steps.length && this.#last)
      steps[0].thinkTime = `${Math.max(0, seconds - this.#movedAt).toFixed(1)}s`;
    if (change !== "CHANGE_NONE") this.#movedAt = seconds ?? 0;
    for (const step of steps) if (this.helped && step.move) step.hinted = true;
    const last = this.games.at(-1),
      notes = newGame || this.doubtful.length ? read.notes : last?.notes;
    const entry = await carryOn(last && { ...last, game: read.correctedGame ?? last.game }, read.sequel, {
      origin: "watched",
      notes,
    });
    if (entry) this.games.splice(newGame ? this.games.length : -1, 1, entry);
    // The player may have confirmed them while the picture was being read.
    const confirmed = this.#last && !newGame && !this.doubtful.length;
    this.doubtful = confirmed ? [] : (read.doubts ?? []).map(({ card = "" }) => card);
    this.#last = sight;
    return sight;
  }

  /** The cards of the last board, in the order in which their places changed. @param {((box: Api.Box) => boolean)[]} stirs */
  #touched(stirs) {
    const { read: { cards = [] } = {}, part: { left = 0, top = 0 } = {} } = this.#last ?? {};
    const inFrame = (/** @type {Api.Box} */ box) => ({
      ...box,
      left: left + (box.left ?? 0),
      top: top + (box.top ?? 0),
    });
    const stirred = stirs.flatMap((changed) => cards.filter(({ box = {} }) => changed(inFrame(box))));
    return [...new Set(stirred.map(({ card = "" }) => card))];
  }

  /** @param {HTMLCanvasElement} frame @param {Api.Box} part @param {Api.Calls["ReadPicture"][0]} about @returns {Promise<Sight>} */
  async #read(frame, part, about) {
    const picture = cutOut(frame, part),
      request = { ...about, picture: picture.split(",")[1], rules: this.rules, follow: true };
    try {
      const read = await call("ReadPicture", request, this.signal);
      return { change: read.sequel?.change ?? "CHANGE_UNCLEAR", picture, part, read };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { change: "CHANGE_UNCLEAR", cause: error.message };
    }
  }

  /** The player says that two doubtful cards are the other way round. @param {string} one @param {string} other */
  async swap(one, other) {
    const entry = this.games.at(-1);
    if (!entry?.game.start?.board) return undefined;
    const names = { [one]: other, [other]: one },
      game = JSON.parse(JSON.stringify(entry.game), (_, value) => (Object.hasOwn(names, value) ? names[value] : value));
    await call("WriteGame", { game }, this.signal); // which refuses it if the moves that were seen cannot then be played
    this.doubtful = this.doubtful.filter((card) => !(card in names));
    this.games.splice(-1, 1, (await playOn(entry, { game, result: undefined })).entry);
    return this.games.at(-1);
  }

  /** The player has checked the doubtful cards, which the game's first note names. */
  async confirm() {
    const entry = this.games.at(-1);
    this.doubtful = [];
    if (!entry) return;
    const changes = { notes: entry.notes?.slice(1) ?? [] },
      confirmed = { ...entry, ...changes };
    this.games.splice(-1, 1, confirmed);
    await amend(entry.id, changes);
    return confirmed;
  }
}

/** Columns grow downwards, so that way it reaches as far as the board is wide. @param {Api.Box} box @param {HTMLCanvasElement} frame */
function withRoom({ left = 0, top = 0, width = 0, height = 0 }, frame) {
  const room = Math.round(ROOM * width),
    [x, y] = [Math.max(0, left - room), Math.max(0, top - room)];
  return {
    left: x,
    top: y,
    width: Math.min(frame.width - x, width + 2 * room),
    height: Math.min(frame.height - y, Math.max(width, height) + 2 * room),
  };
}
