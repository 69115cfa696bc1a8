// Turns still frames of another program into games. It adds only steps that lead to a board that was seen.
import { call, Refusal } from "../net/api.js";
import { base64 } from "../net/pictures.js";
import { add, annotate, playOn } from "../storage/library.js";
import { HOME, movesOf } from "../table/boards.js";
import { cutOut } from "./frames.js";

/** @import { Entry } from "../storage/library.js" */
/** @typedef {"moved" | "same" | "unclear" | "begun" | "restarted" | "new-deal" | "lost-thread"} Outcome */
/** @typedef {{ outcome: Outcome, cause?: string, read?: Api.Calls["ReadPicture"][1], picture?: Blob }} Sight */

const FEWEST_FOR_RESTART = 4; // moves that are all taken back at once
const MOST_DOUBTS = 6; // in a board that a game is begun from
const ROOM = 0.06; // of the board's width, round it

/** @param {Api.Calls["ReadPicture"][1]} read */
function isNewDeal({ position: { rules = {}, board: { columns = [], cells = [] } = {} } = {} }) {
  const heights = columns.map(({ cards = [] }) => cards.length),
    dealsToCells = rules.variant === "VARIANT_EIGHT_OFF" || rules.variant === "VARIANT_SEAHAVEN_TOWERS";
  const even = heights.reduce((sum, height) => sum + height) >= 46 && Math.max(...heights) - Math.min(...heights) <= 2;
  return even && (dealsToCells || !cells.some(Boolean));
}

export class Follower {
  /** Every game that was begun, the one in progress last. @type {Entry[]} */
  games = [];
  /** Where the board was found in frames of that size. @type {{ box: Api.Box, size: string } | undefined} */
  #part;
  #movedAt = 0;

  /** @param {Api.Rules} rules @param {AbortSignal} signal */
  constructor(rules, signal) {
    this.rules = rules;
    this.signal = signal;
  }

  /** @param {HTMLCanvasElement} frame @param {number} [seconds] when it was on the screen @returns {Promise<Sight>} */
  async see(frame, seconds) {
    const { width, height } = frame,
      size = `${width}x${height}`;
    let sight = this.#part?.size === size ? await this.#read(frame, this.#part.box) : undefined;
    // The window may have been moved, or a column may have outgrown the part.
    if (!sight?.read?.whole) {
      sight = await this.#read(frame, { width, height });
      if (sight.read?.whole && sight.read.cards) this.#part = { box: withRoom(sight.read.area ?? {}, frame), size };
    }
    const { read } = sight;
    if (!read) return sight;
    if (read.found) return { ...sight, outcome: await this.#playOn(read.steps ?? [], seconds) };
    if (!read.whole || (read.doubts?.length ?? 0) > MOST_DOUBTS) return { ...sight, cause: read.notes?.join(" ") };
    const outcome = !this.games.length ? "begun" : isNewDeal(read) ? "new-deal" : "lost-thread";
    await this.#begin(await this.#startOf(read), seconds, read.notes);
    return { ...sight, outcome };
  }

  /** @param {HTMLCanvasElement} frame @param {Api.Box} part @returns {Promise<Sight>} */
  async #read(frame, part) {
    const picture = await cutOut(frame, part),
      request = { picture: await base64(picture), rules: this.rules, game: this.games.at(-1)?.game };
    try {
      return { outcome: "unclear", picture, read: await call("ReadPicture", request, this.signal) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { outcome: "unclear", cause: error.message };
    }
  }

  /** A numbered deal is kept as its number. @param {Api.Calls["ReadPicture"][1]} read @returns {Promise<Api.Game>} */
  async #startOf({ position = {}, deal }) {
    const start = { rules: position.rules, deal },
      { found, steps = [] } = deal
        ? await call("FindSteps", { game: { start }, board: position.board }, this.signal)
        : {};
    const unplayed = found && steps.every(({ move }) => move?.target?.zone === HOME);
    return unplayed ? { start, ...(steps.length && { steps }) } : { start: position };
  }

  /** @param {Api.Game} game @param {number} [seconds] @param {string[]} [notes] */
  async #begin(game, seconds, notes) {
    const kept = await add({ game, origin: "watched", notes });
    // A kept game may have gone on from here, and then this is another try.
    this.games.push(kept.game.steps?.length === game.steps?.length ? kept : await playOn({ ...kept, game }, { game }));
    this.#movedAt = seconds ?? 0;
  }

  /** @param {Api.Step[]} steps @param {number} [seconds] @returns {Promise<Outcome>} */
  async #playOn(steps, seconds) {
    const entry = this.games.at(-1);
    if (!entry || !steps.length) return "same";
    const { game } = entry,
      own = (/** @type {Api.Move[]} */ moves) => moves.filter(({ target }) => target?.zone !== HOME).length,
      { standing } = movesOf(game),
      left = standing.slice(0, standing.length - (steps[0].undo ?? 0));
    if (own(standing) >= FEWEST_FOR_RESTART && !own(left)) {
      const again = [...left.map((move) => ({ move })), ...steps.slice(1)];
      await this.#begin({ start: game.start, ...(again.length && { steps: again }) }, seconds);
      return "restarted";
    }
    if (seconds !== undefined) steps[0].thinkTime = `${Math.max(0, seconds - this.#movedAt).toFixed(1)}s`;
    this.#movedAt = seconds ?? 0;
    const longer = { ...game, steps: [...(game.steps ?? []), ...steps] };
    this.games.splice(-1, 1, await playOn(entry, { game: longer, result: undefined }));
    return "moved";
  }

  /** @param {Entry["result"]} result of the game in progress */
  noteResult(result) {
    return annotate(this.games.at(-1)?.id ?? "", () => ({ result }));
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
